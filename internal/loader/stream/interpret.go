package stream

import (
	"iter"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// interpret is for a document that is not plainly one object.
func (a *assembler) interpret(doc document.Document, fallback itemType) {
	root := doc.Root()
	kind := root.Get("kind").Text()
	switch {
	case root.IsList():
		a.addItems(doc.Split(), fallback)
	case isList(root):
		a.wholeList(doc, fallback)
	case kind == "Status" && root.Get("metadata", "name") == "":
		a.status(doc)
	case kind == "" && root.Get("object").IsMap() && root.Get("metadata") == "":
		a.watchEvent(doc, fallback)
	case isSummary(root.Get("apiVersion").Text(), kind):
		a.complain(wrongOutput(doc.Line(nil), "a "+kind+" from the API server"))
	default:
		a.typeAndAdd(doc, fallback)
	}
}

func (a *assembler) addItems(items iter.Seq[document.Document], fallback itemType) {
	for doc := range items {
		a.interpret(doc, fallback)
	}
}

func (a *assembler) typeAndAdd(doc document.Document, fallback itemType) {
	doc = withType(doc, fallback)
	object, err := newObject(doc, a.options)
	if err == nil {
		a.addObject(object)
		return
	}
	a.complain(a.notAnObject(doc.Root(), complaint{health.Unreadable, doc.Line(nil), err.Error(), fallback.shows}))
}

// withType fills in what a document lacks of its type, unless what it has disagrees.
func withType(doc document.Document, fallback itemType) document.Document {
	root := doc.Root()
	if fallback.kind == "" || !root.Get("metadata").IsMap() {
		return doc
	}
	var missing []document.Field
	var blank bool
	for _, field := range [...]document.Field{{Key: "apiVersion", Value: fallback.apiVersion}, {Key: "kind", Value: fallback.kind}} {
		switch stated := root.Get(field.Key); {
		case stated.IsNull() || stated == `""`:
			missing, blank = append(missing, field), blank || stated != ""
		case stated.Text() != field.Value:
			return doc
		}
	}
	if blank {
		doc = doc.Edit(func(path []string, value document.Value) document.Change {
			if (path[0] == "apiVersion" || path[0] == "kind") && value.Text() == "" {
				return document.Drop
			}
			return document.Keep
		})
	}
	return doc.Prepend(missing...)
}

// isBuildFile knows kustomize's own files, which are never applied.
func isBuildFile(apiVersion string) bool {
	return strings.HasPrefix(apiVersion, "kustomize.config.k8s.io/")
}

// isOrdinary is false of an object that the assembler must look at.
func isOrdinary(object *snapshot.Object) bool {
	return !isSummary(object.APIVersion, object.Kind) && (!strings.HasSuffix(object.Kind, "List") || !isList(object.Body.Root()))
}

// isSummary knows the forms in which the API server leaves out status.
func isSummary(apiVersion, kind string) bool {
	return strings.HasPrefix(apiVersion, "meta.k8s.io/") && (kind == "Table" || kind == "PartialObjectMetadata")
}
