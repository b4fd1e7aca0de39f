package catalog

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// coreGroup spells the empty group in metadata. No real group can be called so: they hold a dot.
const coreGroup = "core"

// Route is the policy chosen for a kind.
type Route struct {
	Module   *Module
	Metadata *Metadata
	// Pattern is the claim that matched.
	Pattern  health.GroupKind
	NoHealth bool
}

// Route chooses the most specific claim; of equals, the config's, then the user's, then the built-in one.
func (c *Catalog) Route(kind health.GroupKind) (Route, error) {
	var best Route
	offer := func(route Route) {
		if matches(route.Pattern, kind) && (best.Module == nil || compareSpecificity(route.Pattern, best.Pattern) > 0) {
			best = route
		}
	}
	for _, claim := range c.options.Configured {
		module := c.Package(ConfiguredPackage, false)[0]
		metadata, err := module.Metadata()
		if err != nil {
			return Route{}, err
		}
		offer(Route{Module: module, Metadata: metadata, Pattern: claim.GroupKind})
	}
	for _, module := range c.Policies() {
		if module.Builtin && !module.mayClaim(kind) {
			continue
		}
		metadata, err := module.Metadata()
		if err != nil {
			return Route{}, err
		}
		for _, pattern := range metadata.Kinds {
			offer(Route{Module: module, Metadata: metadata, Pattern: pattern})
		}
		for _, pattern := range metadata.NoHealth {
			offer(Route{Module: module, Metadata: metadata, Pattern: pattern, NoHealth: true})
		}
	}
	if best.Module == nil {
		return Route{}, fmt.Errorf("no policy claims %s, not even the fallback", kind)
	}
	return best, nil
}

// mayClaim rules out most modules by their text, so that start-up does not parse hundreds of METADATA blocks.
func (m *Module) mayClaim(kind health.GroupKind) bool {
	_, claims, _ := strings.Cut(m.header, "custom:")
	if strings.Contains(claims, `"*":`) {
		return true
	}
	group := cmp.Or(kind.Group, coreGroup)
	if strings.Contains(claims, group+":") || strings.Contains(claims, group+`":`) {
		return strings.Contains(claims, kind.Kind) || strings.Contains(claims, "*")
	}
	return strings.Contains(claims, "*") && strings.Contains(group, ".")
}

func matches(pattern, kind health.GroupKind) bool {
	group, _ := path.Match(pattern.Group, kind.Group)
	name, _ := path.Match(pattern.Kind, kind.Kind)
	return group && name
}

func compareSpecificity(a, b health.GroupKind) int {
	specificity := func(pattern string) int {
		if wildcards := strings.Count(pattern, "*"); wildcards > 0 {
			return len(pattern) - wildcards
		}
		const exact = 1 << 16
		return exact
	}
	return cmp.Or(specificity(a.Group)-specificity(b.Group), specificity(a.Kind)-specificity(b.Kind))
}

// ParseGroup reads a group as metadata and the config spell it.
func ParseGroup(group string) string {
	if group == coreGroup {
		return ""
	}
	return group
}

func groupKinds(byGroup map[string][]string) []health.GroupKind {
	var kinds []health.GroupKind
	for group, names := range byGroup {
		for _, name := range names {
			kinds = append(kinds, health.GroupKind{Group: ParseGroup(group), Kind: name})
		}
	}
	slices.SortFunc(kinds, func(a, b health.GroupKind) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
	})
	return kinds
}
