package collect

import (
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

// Policies tells what judging will need.
type Policies interface {
	// ContextOf gives the kinds that the policy and the checks of a kind declare as context.
	ContextOf(kind health.GroupKind) []kindname.Name
	HasHealth(kind health.GroupKind) bool
}

// needs is what Policies says about one kind.
type needs struct {
	context   []kindname.Name
	hasHealth bool
}

// needsOf asks once for each kind, since finding a kind's policy takes far longer than handling an object.
func (c *Collector) needsOf(kind health.GroupKind) needs {
	known, found := c.needs[kind]
	if !found {
		known = needs{c.Policies.ContextOf(kind), c.Policies.HasHealth(kind)}
		c.needs[kind] = known
	}
	return known
}
