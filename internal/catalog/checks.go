package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// Check is a module that adds to the verdicts of a kind's policy.
type Check struct {
	Module   *Module
	Metadata *Metadata
}

// Checks lists every check that is in force, the built-in ones first.
func (c *Catalog) Checks() ([]Check, error) {
	return c.checks(func(*Module) bool { return true })
}

// checks leaves out a built-in check whose package the user has a copy of.
func (c *Catalog) checks(consider func(*Module) bool) ([]Check, error) {
	var checks []Check
	for _, module := range slices.Concat(c.Builtin, c.User) {
		if !strings.Contains(module.header, "checks") || !c.inForce(module) || !consider(module) {
			continue
		}
		metadata, err := module.Metadata()
		if err != nil {
			return nil, err
		}
		if len(metadata.Checks) > 0 {
			checks = slices.DeleteFunc(checks, func(earlier Check) bool { return earlier.Module.Builtin && earlier.Module.Package == module.Package })
			checks = append(checks, Check{module, metadata})
		}
	}
	return checks, nil
}

func (c *Catalog) checksOf(kind health.GroupKind) ([]Check, error) {
	checks, err := c.checks(func(m *Module) bool { return m.mayClaim(kind) })
	return slices.DeleteFunc(checks, func(check Check) bool {
		return !slices.ContainsFunc(check.Metadata.Checks, func(pattern health.GroupKind) bool { return Matches(pattern, kind) })
	}), err
}

// Context lists the kinds, as Kind.group, that the route's policy and checks declare.
func (r Route) Context() []string {
	var kinds []string
	if !r.NoHealth {
		kinds = slices.Clone(r.Metadata.Context)
	}
	for _, check := range r.Checks {
		kinds = append(kinds, check.Metadata.Context...)
	}
	return kinds
}

// replacements words a notice for each built-in module that the user's own have put out of work.
func (c *Catalog) replacements(kind health.GroupKind, chosen Route, matching []Route) []string {
	var notices []string
	builtin := slices.DeleteFunc(matching, func(r Route) bool { return !r.Module.Builtin || r.Module.Package == ConfiguredPackage })
	if replaced := mostSpecific(builtin); !chosen.Module.Builtin && !replaced.NoHealth && !replaced.Metadata.Policy.ByConvention {
		notices = append(notices, fmt.Sprintf("%s replaces the built-in policy for %s, whose rules do not run. "+
			"To add to them instead, list the kind under custom.checks.", chosen.Module.File, kind))
	}
	for _, check := range chosen.Checks {
		if !check.Module.Builtin && c.Package(check.Module.Package, false) != nil {
			notices = append(notices, fmt.Sprintf("%s replaces the built-in check %s.", check.Module.File, check.Module.Package))
		}
	}
	return notices
}
