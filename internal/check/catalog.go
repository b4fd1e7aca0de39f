package check

import (
	"path"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/catalog"
)

// loadCatalog lets a rule that names no group replace the built-in policies for that kind, which name theirs.
func loadCatalog(settings Settings) (*catalog.Catalog, error) {
	options := catalog.Options{
		Paths: settings.PolicyPaths, Configured: slices.Clone(settings.Config.ConfiguredKinds), FallbackOnly: settings.FallbackOnly,
	}
	policies, err := catalog.Load(options)
	bare := slices.DeleteFunc(slices.Clone(options.Configured), func(claim catalog.Claim) bool {
		return claim.Group != "*" || strings.Contains(claim.Kind, "*")
	})
	if err != nil || len(bare) == 0 {
		return policies, err
	}
	routes, err := policies.Claims()
	if err != nil {
		return nil, err
	}
	for _, claim := range bare {
		for _, route := range routes {
			claim.Group = route.Pattern.Group
			claimed := slices.ContainsFunc(options.Configured, func(c catalog.Claim) bool { return c.GroupKind == claim.GroupKind })
			if matched, _ := path.Match(route.Pattern.Kind, claim.Kind); matched && route.Module.Builtin && !claimed &&
				!slices.ContainsFunc(routes, func(r catalog.Route) bool { return r.Pattern == claim.GroupKind && !r.Module.Builtin }) {
				options.Configured = append(options.Configured, claim)
			}
		}
	}
	return catalog.Load(options)
}
