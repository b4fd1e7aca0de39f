package snapshot

import (
	"slices"
	"sort"

	"github.com/condcheck/condcheck/internal/health"
)

const (
	// AllNamespaces as a namespace matches every one.
	AllNamespaces = "*"
	// AllKinds as a kind matches every one that has namespaces.
	AllKinds = "*"
)

// Target names an object, or without Name a kind in a namespace.
type Target struct {
	Group string
	// Version is known only if the reference stated it.
	Version  string
	AnyGroup bool
	Kind     string
	// Namespace is passed over for a kind whose objects have none.
	Namespace string
	Name      string
}

// TargetOf names the same object as the reference.
func TargetOf(ref health.Ref) Target {
	return Target{Group: ref.GroupKind().Group, Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name}
}

// Ref names the target as reports do.
func (t Target) Ref() health.Ref {
	ref := health.Ref{APIVersion: t.Group + "/" + t.Version, Kind: t.Kind, Namespace: t.Namespace, Name: t.Name}
	if t.Group == "" {
		ref.APIVersion = "v1"
	}
	return ref
}

// scopes returns, per matching group, the objects of the target's kind in its namespace.
func (s *Snapshot) scopes(target Target) [][]*Object {
	var scopes [][]*Object
	if target.Kind == AllKinds {
		for _, objects := range s.byKind {
			if objects[0].Namespace != "" && objects[0].Kind != AllKinds {
				scopes = append(scopes, s.scopes(Target{Group: objects[0].GroupKind().Group, Kind: objects[0].Kind, Namespace: target.Namespace})...)
			}
		}
		return scopes
	}
	for _, index := range s.kinds[target.Kind] {
		if !target.AnyGroup && index.group != target.Group {
			continue
		}
		objects := index.byNamespace[target.Namespace]
		if target.Namespace == AllNamespaces {
			objects = index.all
		} else if objects == nil && len(index.byNamespace) == 1 {
			objects = index.byNamespace[""]
		}
		if objects != nil {
			scopes = append(scopes, objects)
		}
	}
	return scopes
}

// Named returns every object of that name, in any cluster.
func (s *Snapshot) Named(target Target) []*Object {
	var found []*Object
	if target.Namespace == AllNamespaces {
		return nil
	}
	for _, objects := range s.scopes(target) {
		i := sort.Search(len(objects), func(i int) bool { return objects[i].Name >= target.Name })
		for ; i < len(objects) && objects[i].Name == target.Name; i++ {
			found = append(found, objects[i])
		}
	}
	return found
}

// Get returns the target in the viewer's cluster, or nil.
func (s *Snapshot) Get(viewer *Object, target Target) *Object {
	var found *Object
	for _, candidate := range s.Named(target) {
		if viewer != nil && candidate.Origin == viewer.Origin {
			return candidate
		}
		if found == nil && s.sees(viewer, candidate) {
			found = candidate
		}
	}
	return found
}

// Holds reports whether the viewer's cluster has any object of the target's kind in its namespace.
func (s *Snapshot) Holds(viewer *Object, target Target) bool {
	if target.Kind == "Event" {
		return len(s.events) > 0
	}
	return len(s.List(viewer, Query{Target: target, Limit: 1})) > 0
}

// Collected reports whether a bundle proves that it has every object of the target's kind in its namespace.
func (s *Snapshot) Collected(viewer *Object, target Target) bool {
	kind := health.GroupKind{Group: target.Group, Kind: target.Kind}
	visible := func(origin string) bool { return viewer == nil || s.clusters.sees(viewer.Origin, origin) }
	return slices.ContainsFunc(s.collected[collectionKey{kind, target.Namespace}], visible) ||
		slices.ContainsFunc(s.collected[collectionKey{kind, ""}], visible)
}

// Covers reports whether the dump holds the kind, or a bundle collected it in any namespace.
func (s *Snapshot) Covers(kind health.GroupKind) bool {
	for key := range s.collected {
		if key.GroupKind == kind {
			return true
		}
	}
	return s.Holds(nil, Target{Group: kind.Group, Kind: kind.Kind, Namespace: AllNamespaces})
}
