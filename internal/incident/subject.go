package incident

import (
	"cmp"
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

// chooseSubject prefers the one workload that suffers, since that is what people deploy and know by name.
// Where several do, or the cause is itself an outage, the cause heads the incident. It is nil if there is no choice.
func (g *group) chooseSubject(among []*diagnose.Node) *diagnose.Node {
	if len(among) <= 1 {
		return cmp.Or(among...)
	}
	isAmong := setOf(among)
	root := g.roots[0]
	if isAmong[root] && root.Parent == nil && root.Impact == health.Down && root.Status.Failed() && root.Object != nil {
		return root
	}
	var owners []*diagnose.Node
	for _, member := range among {
		if parent := member.Parent; isAmong[parent] && !isAmong[parent.Parent] && len(parent.Causes) > 0 {
			owners = append(owners, parent)
		}
	}
	candidates := diagnose.SortedUnique(owners)
	if len(candidates) == 0 {
		candidates = topmost(among)
	}
	if len(candidates) == 1 || !isAmong[root] {
		return candidates[0]
	}
	for root.Generated && isAmong[root.Parent] {
		root = root.Parent
	}
	return root
}

// head chooses among the members that are as bad as the incident, since the subject's status is shown as the incident's.
// It passes over the given one.
func (g *group) head(without *diagnose.Node) *diagnose.Node {
	status := g.status()
	return g.chooseSubject(slices.DeleteFunc(g.shown(), func(e *diagnose.Node) bool {
		return e == without || e.Status != status && (!e.Status.Failed() || !status.Failed())
	}))
}

// status is the worst among the members that gate, or else among all.
func (g *group) status() (worst health.Status) {
	gates := g.gates()
	for _, member := range g.shown() {
		if g.results[member.Index].Gates == gates && member.Status.WorseThan(worst) {
			worst = member.Status
		}
	}
	return worst
}

// shareOutSubjects gives each failure a heading of its own, where its subject only sums up several incidents.
func shareOutSubjects(groups []*group) {
	incidents := map[*diagnose.Node]int{}
	for _, g := range groups {
		for _, member := range g.members {
			incidents[member]++
		}
	}
	for _, g := range groups {
		if incidents[g.subject] < 2 || len(g.awaited) > 0 {
			continue
		}
		if next := g.head(g.subject); next != nil && !next.Generated && next.Object != nil && causedBy(g.subject, next) {
			g.subject = next
		}
	}
}

// topmost returns the nodes that none of the others has as a cause.
func topmost(nodes []*diagnose.Node) []*diagnose.Node {
	isCause := map[*diagnose.Node]bool{}
	for _, node := range nodes {
		if len(node.Causes) <= len(nodes) {
			for _, cause := range node.Causes {
				isCause[cause] = true
			}
			continue
		}
		// One owner of thousands of unlike failures is in thousands of incidents, and must not be scanned in each.
		for _, other := range nodes {
			isCause[other] = isCause[other] || causedBy(node, other)
		}
	}
	return slices.DeleteFunc(slices.Clone(nodes), func(e *diagnose.Node) bool { return isCause[e] })
}

func causedBy(e, other *diagnose.Node) bool {
	_, found := slices.BinarySearchFunc(e.Causes, other, func(a, b *diagnose.Node) int { return cmp.Compare(a.Index, b.Index) })
	return found
}

func setOf(nodes []*diagnose.Node) map[*diagnose.Node]bool {
	set := make(map[*diagnose.Node]bool, len(nodes))
	for _, node := range nodes {
		set[node] = true
	}
	return set
}
