package diagnose

import (
	"context"
	"slices"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// breakOwnerCycles makes every chain of parents end, whatever a dump claims.
func breakOwnerCycles(entries []*Entry) {
	reachedFrom := make([]int, len(entries))
	for i, entry := range entries {
		for ; entry != nil && reachedFrom[entry.order] == 0; entry = entry.Parent {
			reachedFrom[entry.order] = i + 1
			if entry.Parent != nil && reachedFrom[entry.Parent.order] == i+1 {
				entry.Parent = nil
			}
		}
	}
}

// limitOwnerChains cuts chains far longer than any controller makes, so that each entry can afford to walk up its own.
func limitOwnerChains(entries []*Entry) {
	const longest = 32
	depths := make([]int, len(entries))
	var chain []*Entry
	for _, entry := range entries {
		for chain = chain[:0]; entry != nil && depths[entry.order] == 0; entry = entry.Parent {
			chain = append(chain, entry)
		}
		for _, member := range slices.Backward(chain) {
			if member.Parent != nil && depths[member.Parent.order] == longest {
				member.Parent = nil
			}
			if depths[member.order] = 1; member.Parent != nil {
				depths[member.order] += depths[member.Parent.order]
			}
		}
	}
}

// owned leaves out what depends on its owner, as a static pod does on its node: a policy's own edge outranks ownership.
func (d *Diagnosis) owned(owner *Entry) []*Entry {
	var found []*Entry
	for _, object := range d.snapshot.Owned(owner.Object) {
		if !slices.ContainsFunc(d.judgement.Verdicts[object.Index].Edges, func(edge engine.Edge) bool { return edge.To == owner.Object }) {
			found = append(found, d.Entries[object.Index])
		}
	}
	return found
}

// dependencies are what an entry owns, has an edge to, or requires.
func (d *Diagnosis) dependencies(entry *Entry) []*Entry {
	var found []*Entry
	if entry.Object != nil {
		found = d.owned(entry)
		for _, edge := range d.judgement.Verdicts[entry.Object.Index].Edges {
			found = append(found, d.Entries[edge.To.Index])
		}
	}
	return sortedUnique(append(found, entry.causes...))
}

// MarkScope sets InScope on the expected entries and on all that they own or depend on, however indirectly.
// It runs policies, which may add to the judgement's problems.
func (d *Diagnosis) MarkScope(ctx context.Context) {
	next := slices.DeleteFunc(slices.Clone(d.Entries), func(entry *Entry) bool { return !entry.Expected })
	for len(next) > 0 {
		reached := slices.DeleteFunc(sortedUnique(next), func(entry *Entry) bool { return entry.InScope })
		var objects []*snapshot.Object
		for _, entry := range reached {
			if entry.InScope = true; entry.Object != nil {
				objects = append(objects, entry.Object)
			}
		}
		d.judgement.Relate(ctx, objects)
		next = nil
		for _, entry := range reached {
			next = append(next, d.dependencies(entry)...)
		}
	}
}
