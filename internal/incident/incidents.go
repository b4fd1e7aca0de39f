// Package incident groups what is wrong by root cause, so that a report has one entry for each problem.
package incident

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

// results are the gate's, by Node.Index.
type results []*health.Result

func (r results) of(nodes []*diagnose.Node) []*health.Result {
	var list []*health.Result
	for _, node := range nodes {
		list = append(list, r[node.Index])
	}
	return list
}

// group is an incident in the making: root causes that are alike, and all that they affect.
type group struct {
	results
	roots   []*diagnose.Node
	members []*diagnose.Node
	subject *diagnose.Node
	// awaited are the waits that were joined to the group, by the member that waits for them.
	awaited map[*diagnose.Node][]*diagnose.Node
}

// likeness is equal for objects that fail in one way and stand in for one another.
type likeness struct {
	fingerprint, reason string
	// family keeps apart equal names in two clusters.
	family *diagnose.Node
}

func likenessOf(e *diagnose.Node) likeness {
	e = cmp.Or(e.Kin, e)
	reason, _ := e.AsCause()
	family := e
	if e.Generated {
		for family = e.Parent; family != nil && family.Generated; {
			family = family.Parent
		}
	}
	return likeness{e.Fingerprint, reason, family}
}

// Group gives the incidents in the order to show them. It takes the gate's results, by Node.Index.
func Group(diagnosis *diagnose.Diagnosis, gated []*health.Result) []*health.Incident {
	var incidents []*health.Incident
	groups := joinWaits(mergeBySubject(groupByRoot(diagnosis.Nodes, gated)))
	shareOutSubjects(groups)
	for _, g := range groups {
		incidents = append(incidents, g.incident())
	}
	Sort(incidents)
	seen := map[string]int{}
	for _, incident := range incidents {
		if seen[incident.Fingerprint]++; seen[incident.Fingerprint] > 1 {
			incident.Fingerprint = diagnose.Fingerprint(incident.Fingerprint, strconv.Itoa(seen[incident.Fingerprint]))
		}
	}
	return incidents
}

// Sort puts the incidents in the order to show them, the worst first.
func Sort(incidents []*health.Incident) {
	rank := func(conditions ...bool) int {
		return slices.Index(append(conditions, true), true)
	}
	slices.SortStableFunc(incidents, func(a, b *health.Incident) int {
		return cmp.Or(rank(a.Gates)-rank(b.Gates),
			rank(a.Status.Failed(), obstructed(a), a.Status.Pending())-rank(b.Status.Failed(), obstructed(b), b.Status.Pending()),
			b.Impact.Severity()-a.Impact.Severity(), b.Status.Severity()-a.Status.Severity(),
			cmp.Compare(a.Subject.Namespace, b.Subject.Namespace), cmp.Compare(a.Subject.ID, b.Subject.ID))
	})
}

// obstructed is true of a wait whose cause is known. It matters more than the many that only need time.
func obstructed(incident *health.Incident) bool {
	const saysWhy = 2 // The rank that finding.cause gives.
	root := incident.RootCauses[0]
	return incident.Status.Pending() && (root.Rank >= saysWhy || root.Blame != nil)
}

func groupByRoot(nodes []*diagnose.Node, gated results) []*group {
	var groups []*group
	byLikeness, byRoot := map[likeness]*group{}, map[*diagnose.Node]*group{}
	for _, node := range nodes {
		if !gated[node.Index].Gates && (!node.Status.Unhealthy() || node.Superseded() != "") {
			continue
		}
		roots := node.Roots
		if len(roots) == 0 {
			roots = []*diagnose.Node{node}
		}
		for _, root := range roots {
			g := byRoot[root]
			if g == nil {
				if g = byLikeness[likenessOf(root)]; g == nil {
					g = &group{results: gated, awaited: map[*diagnose.Node][]*diagnose.Node{}}
					groups, byLikeness[likenessOf(root)] = append(groups, g), g
				}
				g.roots, byRoot[root] = append(g.roots, root), g
			}
			if len(g.members) == 0 || g.members[len(g.members)-1] != node {
				g.members = append(g.members, node)
			}
		}
	}
	return groups
}

func (g *group) shown() []*diagnose.Node {
	return slices.DeleteFunc(slices.Clone(g.members), func(e *diagnose.Node) bool { return g.results[e.Index].Hidden })
}

func (g *group) gates() bool {
	return slices.ContainsFunc(g.shown(), func(e *diagnose.Node) bool { return g.results[e.Index].Gates })
}

// affected are the members outside the tree that are worth naming: the topmost, and those that report a failure
// themselves and are no mere part of a workload.
func (g *group) affected() []*diagnose.Node {
	_, inTree := g.tree()
	isTop := setOf(topmost(g.shown()))
	return slices.DeleteFunc(g.shown(), func(e *diagnose.Node) bool {
		isPart := e.Generated || e.Parent != nil && e.Namespace != ""
		reports := e.Status.Failed() && !e.Inherited && !isPart && len(e.Causes) > 0
		return inTree[e] || !isTop[e] && !reports
	})
}

func (g *group) incident() *health.Incident {
	others := slices.DeleteFunc(g.shown(), func(e *diagnose.Node) bool { return e == g.subject })
	tree, _ := g.tree()
	incident := &health.Incident{
		Fingerprint: diagnose.Fingerprint(g.roots[0].Fingerprint, likenessOf(g.roots[0]).reason),
		Status:      g.subject.Status,
		Impact:      g.subject.Impact,
		Since:       g.began(),
		Gates:       g.gates(),
		Subject:     g.results[g.subject.Index],
		Resources:   g.of(append([]*diagnose.Node{g.subject}, others...)),
		RootCauses:  g.of(g.roots),
		Tree:        tree,
		Affected:    g.of(g.affected()),
	}
	if g.subject.InFleet {
		incident.Fingerprint = diagnose.Fingerprint(incident.Fingerprint, g.subject.Cluster)
	}
	if !incident.Gates {
		incident.Excuse = incident.Subject.Excuse
	}
	changes := []health.Change{"", health.Unchanged, health.Worse, health.New}
	for _, member := range incident.Resources {
		if slices.Index(changes, member.Change) > slices.Index(changes, incident.Change) {
			incident.Change = member.Change
		}
	}
	return incident
}
