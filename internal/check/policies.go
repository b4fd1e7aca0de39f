package check

import (
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

// HasHealth tells whether objects of a kind can get a verdict. A broken policy is reported where it is run.
func (c *Checker) HasHealth(kind health.GroupKind) bool {
	route, err := c.Catalog.Route(kind)
	return err != nil || !route.NoHealth
}

// ContextOf gives the kinds that the policy and the checks of a kind look at.
func (c *Checker) ContextOf(kind health.GroupKind) []kindname.Name {
	route, err := c.Catalog.Route(kind)
	if err != nil {
		return nil
	}
	var names []kindname.Name
	for _, text := range route.Context() {
		names = append(names, kindname.Parse(text))
	}
	return names
}
