// Package snapshot holds the objects of one dump: their identity, indexes and capture time.
package snapshot

import (
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/digest"
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
)

// Object is one Kubernetes object, kept compact. Only what indexes need is held outside Body.
type Object struct {
	health.Ref
	UID             string
	ResourceVersion string
	GenerateName    string
	Generation      int64
	Deleting        bool
	HasStatus       bool
	// Labels are sorted by key.
	Labels []Label
	Owners []Owner
	// Regarding is set on Events of either API, and only on them.
	Regarding *Regarding
	// Observed is the newest time at which the object records something as having happened.
	Observed time.Time
	Source   health.Source
	// Body always has apiVersion and kind, even where the input left them to the enclosing list.
	Body document.Document
	// Digests stand for the values of a ConfigMap or a Secret, which Body lacks.
	Digests digest.Set
	// WithValues is a ConfigMap as it was read, if the loader was asked to keep it. Only get and diff show it.
	WithValues *document.Document
	// metadata, spec and status are slices of Body, where nearly every path begins.
	metadata, spec, status document.Section
	// Removed marks a DELETED watch event.
	Removed bool
	// Origin is shared by objects that are known to come from one cluster: one file, or one cluster's part of a bundle.
	Origin string
	// Index is the object's position in Snapshot.Objects; Events have none.
	Index int
}

// Get is Body.Get, but faster.
func (o *Object) Get(path ...string) document.Value {
	if len(path) == 0 {
		return o.Body.Root()
	}
	switch path[0] {
	case "metadata":
		return o.metadata.Get(path[1:]...)
	case "spec":
		return o.spec.Get(path[1:]...)
	case "status":
		return o.status.Get(path[1:]...)
	}
	for key, section := range o.Body.Sections() {
		if key == path[0] {
			return section.Get(path[1:]...)
		}
	}
	return ""
}

// Each visits every value at a path, as document.Value.Each does.
func (o *Object) Each(path []string, visit func(document.Value)) {
	keys := path
	if wildcard := slices.Index(path, "*"); wildcard >= 0 {
		keys = path[:wildcard]
	}
	o.Get(keys...).Each(path[len(keys):], visit)
}

// Label is one entry of metadata.labels.
type Label struct{ Key, Value string }

// Owner is one entry of metadata.ownerReferences.
type Owner struct {
	APIVersion string
	Kind       string
	Name       string
	UID        string
	Controller bool
}

// Regarding is the object that an Event is about.
type Regarding struct {
	health.Ref
	UID string
}
