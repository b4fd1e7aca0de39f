package incident

import (
	"cmp"
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
)

// mergeBySubject joins groups in which one object suffers from several causes of one sort, such as three unbound claims,
// or only waits for several things.
func mergeBySubject(groups []*group) []*group {
	type sort struct {
		subject               *diagnose.Node
		kind, reason, message string
	}
	var merged []*group
	bySort := map[sort]*group{}
	for _, g := range groups {
		if g.subject = g.head(nil); g.subject == nil {
			continue
		}
		key := sort{subject: cmp.Or(g.subject.Kin, g.subject)}
		if root := g.roots[0]; !g.onlyWaits() {
			key.kind, key.reason = root.Kind, likenessOf(root).reason
			if g.subject.Kin != nil {
				key.message = root.Message
			}
		}
		if first := bySort[key]; first != nil {
			first.roots, first.members = append(first.roots, g.roots...), append(first.members, g.members...)
		} else {
			merged, bySort[key] = append(merged, g), g
		}
	}
	for _, g := range merged {
		g.roots, g.members = diagnose.SortedUnique(g.roots), diagnose.SortedUnique(g.members)
		if !g.subject.Status.Failed() || !g.status().Failed() {
			g.subject = g.head(nil)
		}
	}
	return merged
}

// onlyWaits is true if nothing in the group has failed, and nothing is blamed.
func (g *group) onlyWaits() bool {
	waits := func(e *diagnose.Node) bool { return e.Status.Pending() }
	return all(g.members, waits) && all(g.roots, waits)
}

func all(nodes []*diagnose.Node, test func(*diagnose.Node) bool) bool {
	return !slices.ContainsFunc(nodes, func(e *diagnose.Node) bool { return !test(e) })
}

// joinWaits shows the rest of a failed rollout in that failure's incident: a part that is merely on its way is no second
// problem. It keeps its own line in the tree, and is not named as a cause. A wait that holds up anything else stays apart.
func joinWaits(groups []*group) []*group {
	waits := map[*diagnose.Node]*group{}
	for _, g := range groups {
		if g.onlyWaits() && g.gates() && len(g.affected()) == 0 {
			waits[g.subject] = g
		}
	}
	joined, seen := map[*group]bool{}, map[*diagnose.Node]bool{}
	for _, g := range groups {
		if len(waits) == 0 || !g.gates() || !g.status().Failed() {
			continue
		}
		_, inTree := g.tree()
		for _, member := range g.shown() {
			// What sums up the whole cluster has its rollout in any incident that it is part of.
			if seen[member] || !inTree[member] && member.Namespace != "" {
				continue
			}
			seen[member] = true
			for _, awaited := range member.Awaits {
				if wait := waits[awaited]; wait != nil && !joined[wait] {
					joined[wait], g.members = true, append(g.members, wait.members...)
					g.awaited[member] = append(g.awaited[member], awaited)
				}
			}
		}
		g.members = diagnose.SortedUnique(g.members)
	}
	return slices.DeleteFunc(groups, func(g *group) bool { return joined[g] })
}
