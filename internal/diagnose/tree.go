package diagnose

import (
	"context"
	"slices"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// tree leads from the subject down to the group's roots, and reports which entries it accounts for.
func (g *group) tree() (*health.Node, map[*Entry]bool) {
	within := sortedUnique(slices.Concat(g.members, g.roots))
	isWithin, placed := setOf(within), map[*Entry]bool{}
	var causesOf func(entry *Entry) []*Entry
	causesOf = func(entry *Entry) []*Entry {
		candidates := entry.causes
		if len(candidates) > len(within) {
			candidates = slices.DeleteFunc(slices.Clone(within), func(e *Entry) bool { return !entry.causedBy(e) })
		}
		var found []*Entry
		for _, cause := range candidates {
			if !isWithin[cause] || placed[cause] {
				continue
			}
			placed[cause] = true
			if cause.passesThrough() {
				found = append(found, causesOf(cause)...)
			} else {
				found = append(found, cause)
			}
		}
		return found
	}

	top := []*Entry{g.subject}
	for _, member := range g.shown() {
		if member != g.subject && member.likeness() == g.subject.likeness() {
			top = append(top, member)
		}
	}
	for _, entry := range top {
		placed[entry] = true
	}
	return fold(top, causesOf)[0], placed
}

// passesThrough is true of a generated middle layer, such as a ReplicaSet, that has no failure of its own to tell.
func (e *Entry) passesThrough() bool {
	return e.generated && (e.inherited || !e.Status.Failed()) && len(e.causes) > 0 && e.causes[0].Parent == e
}

// fold makes one node of each set of entries that are alike, with the children of them all below it.
func fold(entries []*Entry, children func(*Entry) []*Entry) []*health.Node {
	var nodes []*health.Node
	var below [][]*Entry
	position := map[likeness]int{}
	for _, entry := range entries {
		i, found := position[entry.likeness()]
		if found {
			nodes[i].Like = append(nodes[i].Like, &entry.Result)
		} else {
			i, position[entry.likeness()] = len(nodes), len(nodes)
			nodes, below = append(nodes, &health.Node{Result: &entry.Result}), append(below, nil)
		}
		below[i] = append(below[i], children(entry)...)
	}
	for i, node := range nodes {
		node.Children = fold(below[i], children)
	}
	return nodes
}

// Related returns the entry's owners, and below it all that it owns or depends on, healthy or not.
func (d *Diagnosis) Related(ctx context.Context, entry *Entry) *health.Node {
	placed := map[*Entry]bool{}
	for owner := entry; owner != nil; owner = owner.Parent {
		placed[owner] = true
	}
	node := fold([]*Entry{entry}, func(parent *Entry) []*Entry {
		if parent.Object != nil {
			d.judgement.Relate(ctx, []*snapshot.Object{parent.Object})
		}
		found := slices.DeleteFunc(d.dependencies(parent), func(e *Entry) bool { return placed[e] })
		for _, dependency := range found {
			placed[dependency] = true
		}
		return found
	})[0]
	for owner := entry.Parent; owner != nil; owner = owner.Parent {
		node = &health.Node{Result: &owner.Result, Children: []*health.Node{node}}
	}
	return node
}
