package stream

import (
	"strings"

	"github.com/condcheck/condcheck/internal/document"
)

// hasOwnItems is true of an object that happens to have a field called items. It agrees with isList.
func hasOwnItems(root document.Value, items []openItem) bool {
	kind := root.Get("kind").Text()
	if kind == "List" || root.Get("metadata", "name").Text() == "" {
		return false
	}
	return !strings.HasSuffix(kind, "List") || len(items) == 0 || !items[0].document().Root().Get("metadata").IsMap()
}

// rejoin adds an object with the items that the splitter took out of it. It returns those that still need settling:
// the unreadable ones, and objects from a cluster, which suggest a damaged list.
func (a *assembler) rejoin(end *piece, items []openItem) (rest []openItem) {
	var elements []document.Document
	for _, held := range items {
		element := held.document()
		if element.JSON != "" {
			elements = append(elements, element)
		}
		if element.JSON == "" || held.asObject() != nil && held.isLive() {
			rest = append(rest, held)
		}
	}
	a.typeAndAdd(end.doc.WithList("items", elements, end.gap.sourceLine), a.defaultType())
	return rest
}
