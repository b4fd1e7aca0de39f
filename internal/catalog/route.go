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
	// Checks and Replacements are set only by Catalog.Route. Replacements are notices for the reader.
	Checks       []Check
	Replacements []string
	unlisted     bool
}

// Route chooses the most specific claim; of equals, the config's, then the user's, then the built-in one.
func (c *Catalog) Route(kind health.GroupKind) (Route, error) {
	known, _ := c.routes.Load(kind)
	if route, found := known.(Route); found {
		return route, nil
	}
	routes, err := c.claims(func(m *Module) bool { return m.mayClaim(kind) })
	if err != nil {
		return Route{}, err
	}
	routes = slices.DeleteFunc(routes, func(route Route) bool { return !Matches(route.Pattern, kind) })
	if len(routes) == 0 {
		return Route{}, fmt.Errorf("no policy claims %s, not even the fallback", kind)
	}
	route := mostSpecific(routes)
	if route.Checks, err = c.checksOf(kind); err != nil {
		return route, err
	}
	route.Replacements = c.replacements(kind, route, routes)
	c.routes.Store(kind, route)
	return route, nil
}

func mostSpecific(routes []Route) Route {
	return slices.MaxFunc(routes, func(a, b Route) int { return CompareSpecificity(a.Pattern, b.Pattern) })
}

// inForce is false of a project's built-in module under FallbackOnly.
func (c *Catalog) inForce(m *Module) bool {
	folder, _, _ := strings.Cut(m.Package, ".")
	return !m.Builtin || !c.options.FallbackOnly || folder == "fallback" || folder == "expect"
}

// claims lists those of the config, then of the user's modules, then of the built-in ones.
func (c *Catalog) claims(consider func(*Module) bool) ([]Route, error) {
	var routes []Route
	for _, claim := range c.options.Configured {
		module := c.Package(ConfiguredPackage, false)[0]
		metadata, err := module.Metadata()
		if err != nil {
			return nil, err
		}
		routes = append(routes, Route{Module: module, Metadata: metadata, Pattern: claim.GroupKind, unlisted: claim.Unlisted})
	}
	for _, module := range slices.Concat(c.User, c.Builtin) {
		if !c.inForce(module) || !consider(module) {
			continue
		}
		metadata, err := module.Metadata()
		if err != nil {
			return nil, err
		}
		for i, pattern := range slices.Concat(metadata.Kinds, metadata.NoHealth) {
			routes = append(routes, Route{Module: module, Metadata: metadata, Pattern: pattern, NoHealth: i >= len(metadata.Kinds)})
		}
	}
	return routes, nil
}

// mayClaim rules out most built-in modules by their text, so that start-up does not parse hundreds of METADATA blocks.
func (m *Module) mayClaim(kind health.GroupKind) bool {
	_, claims, _ := strings.Cut(m.header, "custom:")
	if !m.Builtin || strings.Contains(claims, `"*":`) {
		return true
	}
	group := GroupName(kind.Group)
	if strings.Contains(claims, group+":") || strings.Contains(claims, group+`":`) {
		return strings.Contains(claims, kind.Kind) || strings.Contains(claims, "*")
	}
	return strings.Contains(claims, `"*.`) && strings.Contains(group, ".")
}

// Matches reports whether a claim, which may hold wildcards, takes in the kind.
func Matches(pattern, kind health.GroupKind) bool {
	group, _ := path.Match(pattern.Group, kind.Group)
	name, _ := path.Match(pattern.Kind, kind.Kind)
	return group && name
}

// CompareSpecificity is positive if pattern a is the more specific: by its group, and then by its kind.
func CompareSpecificity(a, b health.GroupKind) int {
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
	slices.SortFunc(kinds, compareKinds)
	return kinds
}

func compareKinds(a, b health.GroupKind) int {
	return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
}

// GroupName spells a group as metadata does.
func GroupName(group string) string { return cmp.Or(group, coreGroup) }

// IsPattern is true if the claim holds a wildcard.
func (r Route) IsPattern() bool { return strings.Contains(r.Pattern.String(), "*") }

// Claims lists every claim that is in force, by group and kind.
func (c *Catalog) Claims() ([]Route, error) {
	routes, err := c.claims(func(*Module) bool { return true })
	routes = slices.DeleteFunc(routes, func(route Route) bool { return route.unlisted })
	slices.SortStableFunc(routes, func(a, b Route) int { return compareKinds(a.Pattern, b.Pattern) })
	return slices.CompactFunc(routes, func(a, b Route) bool { return a.Pattern == b.Pattern }), err
}
