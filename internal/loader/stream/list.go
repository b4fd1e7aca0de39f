package stream

import (
	"bytes"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// openItem is an item of a list whose end has not come yet. Most are finished objects, and need no piece.
type openItem struct {
	object *snapshot.Object
	piece  *piece
}

func (i openItem) isNamed() bool {
	return i.object != nil || i.piece.object != nil || i.piece.doc.Root().Get("metadata", "name") != ""
}

// document is empty for an item that could not be read.
func (i openItem) document() document.Document {
	if object := i.asObject(); object != nil {
		return object.Body
	}
	return i.piece.doc
}

func (i openItem) asObject() *snapshot.Object {
	if i.object != nil {
		return i.object
	}
	return i.piece.object
}

// isLive reports whether an API server has had the item.
func (i openItem) isLive() bool { return i.document().Root().Get("metadata", "uid").Text() != "" }

// mostStrayBytes keeps a long array of something else from filling the memory. It is far more than an object holds.
const mostStrayBytes = 16 << 20

func (a *assembler) hold(p *piece) {
	if p.object != nil && !p.atEnd {
		a.open = append(a.open, openItem{object: p.object})
		return
	}
	if p.isStray() {
		const pieceSize = 256
		if a.strayBytes += pieceSize + len(p.doc.JSON); a.strayBytes > mostStrayBytes {
			return
		}
	}
	held := *p
	a.open = append(a.open, openItem{piece: &held})
}

// isList keeps out objects that only sound like lists, such as an AccessList: they have a name.
func isList(root document.Value) bool {
	kind, items := root.Get("kind").Text(), root.Get("items")
	switch {
	case kind == "List":
		return true
	case root.Get("metadata", "name").Text() != "":
		return strings.HasSuffix(kind, "List") && items.Get("0", "metadata").IsMap()
	case kind == "":
		return items.IsList() || items == "null"
	default:
		return items != "" || strings.HasSuffix(kind, "List") && root.Get("metadata", "resourceVersion") != ""
	}
}

// typeOfItems takes the type from a list's kind, as Pod from PodList.
func typeOfItems(list document.Value, fallback itemType) itemType {
	kind, isListKind := strings.CutSuffix(list.Get("kind").Text(), "List")
	apiVersion := list.Get("apiVersion").Text()
	if isListKind && apiVersion != "" {
		fallback.shows = Dump
		if kind != "" {
			fallback.apiVersion, fallback.kind = apiVersion, kind
		}
	}
	return fallback
}

// wholeList is for a list that was parsed in one piece.
func (a *assembler) wholeList(list document.Document, fallback itemType) {
	faults := a.faults
	root := list.Root()
	if items := root.Get("items"); !items.IsNull() && !items.IsList() {
		a.complain(complaint{health.Unreadable, list.Line([]string{"items"}), "items is not a list", contentOf([]byte(list.JSON))})
	} else if root.Get("kind") == "" && root.Get("metadata") == "" && root.Get("apiVersion") != "" && items.Get("0") == "" {
		a.complain(complaint{health.Incomplete, list.Line(nil), cutShort + "the list has no items and no kind", Dump})
	} else if items == "" && root.Get("apiVersion") == "" {
		a.complain(complaint{health.Incomplete, list.Line(nil), "the list that ends here has lost its beginning, and perhaps some items", Dump})
	}
	a.addItems(list.Split("items"), typeOfItems(root, fallback))
	a.closeList(list, gap{}, faults)
}

// endList settles the open items, now that the rest of their list is known.
func (a *assembler) endList(end *piece) {
	faults, items := a.faults, a.open
	a.open, a.strayBytes = nil, 0
	a.resolveAnchors(end, items)
	root := end.doc.Root()
	if hasOwnItems(root, items) {
		items = a.rejoin(end, items)
	}
	fallback := typeOfItems(root, a.defaultType())
	cut, isCut := listCut(end, items)
	if isCut {
		if last := len(items) - 1; last >= 0 && (end.form == block && !end.closed || items[last].piece != nil && items[last].piece.atEnd) {
			items = items[:last]
		}
		if !end.broken {
			a.complain(cut)
		}
	}
	// One complaint about the list is enough where its items' type was lost with it.
	typeLost := fallback.kind == "" && (isCut || end.complaint != nil)
	for i, held := range items {
		switch {
		case held.object != nil:
			a.addObject(held.object)
		case typeLost && held.piece.doc.Root().Get("metadata").IsMap() && held.piece.doc.Root().Get("kind") == "":
			a.see(Dump)
		default:
			a.settle(held.piece, fallback)
		}
		items[i] = openItem{}
	}
	if end.complaint != nil && !isCut {
		a.complain(*end.complaint)
	}
	if !isCut && end.doc.JSON != "" {
		a.closeList(end.doc, end.gap, faults)
	}
	a.result.Listed = a.result.Listed || end.form == bare
}

// resolveAnchors parses the parts of a list that have anchors or aliases, in the order in which they were written.
func (a *assembler) resolveAnchors(end *piece, items []openItem) {
	if end.text != nil {
		head := end.text
		if lines := bytes.SplitAfter(head, []byte{'\n'}); end.form == block {
			head = bytes.Join(lines[:min(end.gap.line-end.line, len(lines))], nil)
		}
		// This only gathers anchors. A fault in the text is found again below.
		_, _ = a.parser.YAML(head, end.line, a.scope)
	}
	for _, held := range items {
		if held.piece != nil && held.piece.text != nil {
			held.piece.process(a.parser, a.scope, a.options)
		}
	}
	if end.text != nil {
		end.process(a.parser, a.scope, a.options)
	}
}

// listCut tells whether a list broke off. YAML has no closing bracket, but kubectl writes kind after the items.
func listCut(end *piece, items []openItem) (complaint, bool) {
	root := end.doc.Root()
	cut := complaint{health.Incomplete, end.cutAt, cutShort + "the list is never closed", OtherData}
	if root.Get("apiVersion") != "" || len(items) > 0 && items[0].isNamed() {
		cut.shows = Dump
	}
	if end.form != block || end.doc.JSON == "" {
		return cut, end.cutAt > 0
	}
	kind := root.Get("kind").Text()
	cut.line = max(end.gap.sourceLine(end.gap.line)-1, end.line)
	cut.message = cutShort + "the list ends without the `kind: List` that kubectl writes after its items"
	whole := strings.HasSuffix(kind, "List") || root.Get("metadata").IsMap() && (end.closed || kind != "")
	// Where kind comes first, the only sign is that a tool's output stops within a line.
	if last := len(items) - 1; whole && last >= 0 && items[last].piece != nil && items[last].piece.unfinished && items[0].isLive() {
		cut.message = cutShort + "the list ends in the middle of a line"
		cut.line++
		return cut, true
	}
	return cut, !whole
}

// closeList notes what a list says about itself. It was read whole if there were no faults beyond those given.
func (a *assembler) closeList(list document.Document, gap gap, faults int) {
	a.result.Listed = true
	root := list.Root()
	if root.Get("metadata", "continue").Text() != "" {
		message := "this is only one page of a list, as metadata.continue shows"
		if remaining := root.Get("metadata", "remainingItemCount").Text(); remaining != "" {
			message += ": " + errline.Quote(remaining) + " more objects were not fetched"
		}
		a.complain(complaint{health.Incomplete, gap.sourceLine(list.Line([]string{"metadata", "continue"})), message, Dump})
	}
	stated := typeOfItems(root, itemType{})
	a.see(stated.shows)
	if stated.kind != "" && a.faults == faults {
		a.result.Lists = append(a.result.Lists, List{health.GroupKind{Group: health.GroupOf(stated.apiVersion), Kind: stated.kind}})
	}
}
