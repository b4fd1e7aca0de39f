package stream

import (
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// isOrdinary is false of an object that the assembler must look at.
func isOrdinary(object *snapshot.Object) bool {
	return !isSummary(object.APIVersion, object.Kind) && (!strings.HasSuffix(object.Kind, "List") || !isList(object.Body.Root()))
}

// isSummary knows the forms in which the API server leaves out status.
func isSummary(apiVersion, kind string) bool {
	return strings.HasPrefix(apiVersion, "meta.k8s.io/") && (kind == "Table" || kind == "PartialObjectMetadata")
}

// newObject is the only way from a document to an object, so that no object keeps a Secret's values.
func newObject(doc document.Document, source health.Source) (*snapshot.Object, error) {
	object, err := snapshot.NewObject(doc, source)
	if err != nil {
		return nil, err
	}
	switch {
	case object.Kind == "ConfigMap" && object.APIVersion == "v1":
		return snapshot.NewObject(doc.Edit(blankConfigMapValues), source)
	case object.Kind == "Secret", holdsSecret(doc.Root()):
		return snapshot.NewObject(withoutSecretValues(doc, object.Kind == "Secret"), source)
	}
	return object, nil
}

func blankConfigMapValues(path []string, _ document.Value) document.Change {
	switch {
	case len(path) > 1:
		return document.Blank
	case path[0] == "data" || path[0] == "binaryData":
		return document.Enter
	}
	return document.Keep
}

// holdsSecret finds manifests of Secrets within other objects, as in a ManifestWork or a Template.
func holdsSecret(value document.Value) bool {
	// The search begins at a letter that is rare in JSON, which makes it much faster.
	return strings.Contains(string(value), `Secret"`) && strings.Contains(string(value), `"kind":"Secret"`)
}

func withoutSecretValues(doc document.Document, isSecret bool) document.Document {
	secretAt := []bool{isSecret} // Whether the enclosing value at each depth is a Secret.
	return doc.Edit(func(path []string, value document.Value) document.Change {
		secretAt = secretAt[:len(path)]
		switch key := path[len(path)-1]; {
		case secretAt[len(path)-1] && (key == "data" || key == "stringData"):
			return document.Drop
		case holdsSecret(value):
			secretAt = append(secretAt, value.Get("kind") == `"Secret"`)
			return document.Enter
		}
		return document.Keep
	})
}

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

// signOfCut looks at the last object of a YAML stream, where no bracket shows whether it is whole.
func signOfCut(object *snapshot.Object, dangling bool) (line int, sign string) {
	if object.UID == "" && object.ResourceVersion == "" && object.Observed.IsZero() {
		return 0, "" // Written by hand, not by kubectl.
	}
	var path []string
	value, parent := object.Body.Root(), document.Value("")
	for {
		key, child := lastChild(value)
		if child == "" {
			break
		}
		path, value, parent = append(path, key), child, value
	}
	line = object.Body.Line(path)
	// A bare `status:` is how people write that there is none, and no status never passes for a healthy one.
	if dangling && value.IsNull() && len(path) > 1 {
		return line, "the last field has no value"
	}
	// kubectl sorts a condition's keys, so its type comes last.
	inCondition := len(path) == 4 && path[0] == "status" && path[1] == "conditions"
	if inCondition && object.UID != "" && parent.Get("type") == "" && parent.Get("lastTransitionTime") != "" {
		return line, "the last condition has no type"
	}
	return 0, ""
}

func lastChild(value document.Value) (key string, last document.Value) {
	for name, child := range value.Fields() {
		key, last = name, child
	}
	position := 0
	for element := range value.Elements() {
		key, last = strconv.Itoa(position), element
		position++
	}
	return key, last
}
