package stream

import (
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
)

// withoutNullStrings undoes support-bundle-kit's habit of writing "null" for an empty string and for null.
func withoutNullStrings(doc document.Document) document.Document {
	const null = `"null"`
	if !strings.Contains(doc.JSON, null) {
		return doc
	}
	return doc.Edit(func(path []string, value document.Value) document.Change {
		switch {
		case value == null && emptyMatters(path):
			return document.Blank
		case value == null && path[len(path)-1] != "key":
			return document.Drop
		case strings.Contains(string(value), null):
			return document.Enter
		}
		return document.Keep
	})
}

// emptyMatters is true where an empty string differs from none: in a list, and in labels and what selects them.
func emptyMatters(path []string) bool {
	if _, err := strconv.Atoi(path[len(path)-1]); err == nil {
		return true
	}
	if len(path) < 2 {
		return false
	}
	parent := path[len(path)-2]
	return parent == "labels" || parent == "annotations" || parent == "matchLabels" || parent == "nodeSelector" || parent == "data"
}
