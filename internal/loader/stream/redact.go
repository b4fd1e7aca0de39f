package stream

import (
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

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
