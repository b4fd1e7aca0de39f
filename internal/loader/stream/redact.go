package stream

import (
	"github.com/condcheck/condcheck/internal/digest"
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// newObject is the only way from a document to an object, so that no object keeps a Secret's values.
func newObject(doc document.Document, options *Options) (*snapshot.Object, error) {
	source := options.Source
	object, err := snapshot.NewObject(doc, source)
	if err != nil {
		return nil, err
	}
	switch {
	case digest.Holds(object.APIVersion, object.Kind):
		return withDigests(object, options)
	case object.Kind == "Secret", mask.MayHoldSecret(doc.Root()):
		return snapshot.NewObject(mask.WithoutSecrets(doc), source)
	}
	return object, nil
}

// withDigests keeps the digests beside the body, where no policy and no report can reach them.
func withDigests(read *snapshot.Object, options *Options) (*snapshot.Object, error) {
	doc, wasSaved := read.Body, read.Get(digest.SavedField) != ""
	if read.Kind == "Secret" {
		doc = mask.WithoutSecrets(doc)
	}
	if read.Kind == "ConfigMap" || wasSaved {
		doc = doc.Edit(blankValues)
	}
	object, err := snapshot.NewObject(doc, read.Source)
	if err != nil {
		return nil, err
	}
	if wasSaved || !options.SkipDigests {
		object.Digests = digest.Of(read.Body.Root())
	}
	if options.KeepConfigMaps && read.Kind == "ConfigMap" && !wasSaved {
		object.WithValues = &read.Body
	}
	return object, nil
}

func blankValues(path []string, _ document.Value) document.Change {
	switch {
	case len(path) > 1:
		return document.Blank
	case path[0] == "data" || path[0] == "binaryData":
		return document.Enter
	case path[0] == digest.SavedField:
		return document.Drop
	}
	return document.Keep
}
