package expect

import (
	"slices"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// scopes tells which kinds have no namespace, since a manifest does not say.
type scopes struct {
	snapshot *snapshot.Snapshot
	defined  map[health.GroupKind]bool
}

func newScopes(snap *snapshot.Snapshot, manifests []*snapshot.Object) scopes {
	s := scopes{snapshot: snap, defined: map[health.GroupKind]bool{}}
	definition := health.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
	live := snap.List(nil, snapshot.Query{Target: snapshot.Target{Group: definition.Group, Kind: definition.Kind}})
	for _, object := range slices.Concat(live, manifests) {
		if object.GroupKind() == definition {
			spec := object.Get("spec")
			kind := health.GroupKind{Group: spec.Get("group").Text(), Kind: spec.Get("names", "kind").Text()}
			s.defined[kind] = spec.Get("scope").Text() == "Cluster"
		}
	}
	return s
}

func (s scopes) clusterScoped(kind health.GroupKind) bool {
	return s.defined[kind] || s.snapshot.ClusterScoped(snapshot.Target{Group: kind.Group, Kind: kind.Kind})
}
