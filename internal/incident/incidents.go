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
}

// likeness is equal for objects that fail in one way and stand in for one another.
type likeness struct {
	fingerprint, reason string
	// family keeps apart equal names in two clusters.
	family *diagnose.Node
}

func likenessOf(e *diagnose.Node) likeness {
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
	for _, g := range mergeBySubject(groupByRoot(diagnosis.Nodes, gated)) {
		incidents = append(incidents, g.incident())
	}
	rank := func(conditions ...bool) int {
		return slices.Index(append(conditions, true), true)
	}
	slices.SortStableFunc(incidents, func(a, b *health.Incident) int {
		return cmp.Or(rank(a.Gates)-rank(b.Gates),
			rank(a.Status.Failed(), a.Status.Pending())-rank(b.Status.Failed(), b.Status.Pending()),
			b.Impact.Severity()-a.Impact.Severity(), b.Status.Severity()-a.Status.Severity(),
			cmp.Compare(a.Subject.Namespace, b.Subject.Namespace), cmp.Compare(a.Subject.ID, b.Subject.ID))
	})
	seen := map[string]int{}
	for _, incident := range incidents {
		if seen[incident.Fingerprint]++; seen[incident.Fingerprint] > 1 {
			incident.Fingerprint = diagnose.Fingerprint(incident.Fingerprint, strconv.Itoa(seen[incident.Fingerprint]))
		}
	}
	return incidents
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
					g = &group{results: gated}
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

// mergeBySubject joins groups in which one object suffers from several causes of one sort, such as three unbound claims.
func mergeBySubject(groups []*group) []*group {
	type sort struct {
		subject      *diagnose.Node
		kind, reason string
	}
	var merged []*group
	bySort := map[sort]*group{}
	for _, g := range groups {
		if g.subject = g.chooseSubject(); g.subject == nil {
			continue
		}
		key := sort{g.subject, g.roots[0].Kind, likenessOf(g.roots[0]).reason}
		if first := bySort[key]; first != nil {
			first.roots, first.members = append(first.roots, g.roots...), append(first.members, g.members...)
		} else {
			merged, bySort[key] = append(merged, g), g
		}
	}
	for _, g := range merged {
		g.roots, g.members = diagnose.SortedUnique(g.roots), diagnose.SortedUnique(g.members)
	}
	return merged
}

func (g *group) shown() []*diagnose.Node {
	return slices.DeleteFunc(slices.Clone(g.members), func(e *diagnose.Node) bool { return g.results[e.Index].Hidden })
}

// chooseSubject prefers the one workload that suffers, since that is what people deploy and know by name.
// Where several do, or the cause is itself an outage, the cause heads the incident. It is nil if all is filtered out.
func (g *group) chooseSubject() *diagnose.Node {
	shown := g.shown()
	if len(shown) <= 1 {
		return cmp.Or(shown...)
	}
	isShown := setOf(shown)
	root := g.roots[0]
	if isShown[root] && root.Parent == nil && root.Impact == health.Down && root.Status.Failed() && root.Object != nil {
		return root
	}
	var owners []*diagnose.Node
	for _, member := range shown {
		if parent := member.Parent; isShown[parent] && !isShown[parent.Parent] && len(parent.Causes) > 0 {
			owners = append(owners, parent)
		}
	}
	candidates := diagnose.SortedUnique(owners)
	if len(candidates) == 0 {
		candidates = topmost(shown)
	}
	if len(candidates) > 1 && isShown[root] {
		return root
	}
	return candidates[0]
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

func (g *group) incident() *health.Incident {
	shown := g.shown()
	others := slices.DeleteFunc(slices.Clone(shown), func(e *diagnose.Node) bool { return e == g.subject })
	tree, inTree := g.tree()
	incident := &health.Incident{
		Fingerprint: diagnose.Fingerprint(g.roots[0].Fingerprint, likenessOf(g.roots[0]).reason),
		Impact:      g.subject.Impact,
		Gates:       slices.ContainsFunc(shown, func(e *diagnose.Node) bool { return g.results[e.Index].Gates }),
		Subject:     g.results[g.subject.Index],
		Resources:   g.of(append([]*diagnose.Node{g.subject}, others...)),
		RootCauses:  g.of(g.roots),
		Tree:        tree,
		Affected:    g.of(slices.DeleteFunc(topmost(shown), func(e *diagnose.Node) bool { return inTree[e] })),
	}
	if !incident.Gates {
		incident.Excuse = incident.Subject.Excuse
	}
	changes := []health.Change{"", health.Unchanged, health.Worse, health.New}
	for _, member := range incident.Resources {
		if member.Gates == incident.Gates && member.Status.WorseThan(incident.Status) {
			incident.Status = member.Status
		}
		if slices.Index(changes, member.Change) > slices.Index(changes, incident.Change) {
			incident.Change = member.Change
		}
	}
	if incident.Status == health.Missing && g.subject.Status == health.Degraded {
		incident.Status = health.Degraded
	}
	return incident
}
