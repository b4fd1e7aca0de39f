package stream

import (
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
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
	case object.Kind == "Secret", mask.MayHoldSecret(doc.Root()):
		return snapshot.NewObject(mask.WithoutSecrets(doc), source)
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
