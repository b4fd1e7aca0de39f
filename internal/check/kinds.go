package check

import (
	"slices"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func kindsIn(snap *snapshot.Snapshot) []health.GroupKind {
	var kinds []health.GroupKind
	for _, objects := range snap.ByKind() {
		kinds = append(kinds, objects[0].GroupKind())
	}
	return kinds
}

// builtinKind finds a kind among those that the built-in policies name.
func (c *Checker) builtinKind(name kindname.Name) (health.GroupKind, bool) {
	// A broken policy is reported where it is needed for more than a name.
	routes, _ := c.Catalog.Claims()
	for _, route := range routes {
		if route.Module.Builtin && route.Module.Package != catalog.ConfiguredPackage && name.Matches(route.Pattern) {
			return route.Pattern, true
		}
	}
	return health.GroupKind{}, false
}

// kindNamed turns "deployments" into "Deployment", by the snapshot or else by the policies.
func (c *Checker) kindNamed(snap *snapshot.Snapshot, name kindname.Name) string {
	present := kindsIn(snap)
	if i := slices.IndexFunc(present, name.Matches); i >= 0 {
		return present[i].Kind
	}
	if kind, found := c.builtinKind(name); found {
		return kind.Kind
	}
	return name.Kind
}

func (c *Checker) misspeltKinds(snap *snapshot.Snapshot) []string {
	return c.settings.Config.Misspelt(kindsIn(snap), func(name kindname.Name) bool {
		_, found := c.builtinKind(name)
		return found
	})
}
