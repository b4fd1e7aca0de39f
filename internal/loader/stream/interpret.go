package stream

import (
	"errors"
	"iter"
	"slices"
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
		a.complain(complaint{health.Unreadable, doc.Line(nil), wrongOutput("a "+kind+" from the API server", ""), ifStrict})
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
	object, err := newObject(doc, a.options.Source)
	if err == nil {
		a.addObject(object)
		return
	}
	root := doc.Root()
	metadata := root.Get("metadata")
	c := complaint{health.Unreadable, doc.Line(nil), err.Error(), fallback.doubt}
	hasHalfAType := root.Get("apiVersion") != "" || root.Get("kind") != ""
	switch {
	case a.options.Manifests && (isBuildFile(root.Get("apiVersion").Text()) || metadata.Get("generateName") != ""):
		return
	case hasHalfAType && (belongsToAnObject(metadata) || isOnlyAStart(root)) && !isBuildFile(root.Get("apiVersion").Text()):
		c.doubt = always
	case a.options.Manifests && errors.Is(err, snapshot.ErrNoType) && metadata.Get("name") == "":
		return
	case !hasHalfAType && metadata.Get("name") != "":
		c.message += "; dump it with `kubectl get KIND -o yaml`, which writes both"
	}
	a.otherDocuments = true
	a.complain(c)
	if a.options.Lenient && c.doubt == ifStrict {
		a.noteSkipped(doc, c)
	}
}

// noteSkipped remembers the first document that is passed over although something from a cluster is in it.
func (a *assembler) noteSkipped(doc document.Document, c complaint) {
	metadata := doc.Root().Get("metadata")
	switch {
	case a.result.Untyped == nil && metadata.Get("name") != "" && metadata.Get("uid") != "":
		a.result.Untyped = &health.Problem{Type: c.kind, Source: a.source(c.line), Message: c.message}
	case !a.result.Wrapped && strings.Contains(doc.JSON, `"apiVersion":`) && strings.Contains(doc.JSON, `"resourceVersion":`) &&
		strings.Contains(doc.JSON, `"status":{`):
		a.result.Wrapped = true
	}
}

// isOnlyAStart is true of a document that begins as kubectl begins an object, and holds nothing else.
func isOnlyAStart(root document.Value) bool {
	return strings.HasPrefix(string(root), `{"apiVersion":`) && hasOnly(root, "apiVersion", "kind", "metadata") &&
		root.Get("metadata", "generateName") == ""
}

func hasOnly(value document.Value, keys ...string) bool {
	for key := range value.Fields() {
		if !slices.Contains(keys, key) {
			return false
		}
	}
	return true
}

// belongsToAnObject tells the metadata of a damaged object from that of a configuration file or a template.
// Annotations count because kubectl writes them before the name, so a cut often falls within them.
func belongsToAnObject(metadata document.Value) bool {
	return metadata.Get("name") != "" || metadata.Get("uid") != "" || metadata.Get("creationTimestamp").IsString() ||
		metadata.Get("annotations") != "" && metadata.Get("generateName") == ""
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
