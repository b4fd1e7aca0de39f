package incident

import (
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

// tree leads from the subject down to the group's roots, and reports which nodes it accounts for.
func (g *group) tree() (*health.Tree, map[*diagnose.Node]bool) {
	within := diagnose.SortedUnique(slices.Concat(g.members, g.roots))
	isWithin, placed := setOf(within), map[*diagnose.Node]bool{}
	var causesOf func(node *diagnose.Node) []*diagnose.Node
	causesOf = func(node *diagnose.Node) []*diagnose.Node {
		candidates := node.Causes
		if len(candidates) > len(within) {
			candidates = slices.DeleteFunc(slices.Clone(within), func(e *diagnose.Node) bool { return !causedBy(node, e) })
		}
		var found []*diagnose.Node
		for _, cause := range slices.Concat(candidates, g.awaited[node]) {
			if !isWithin[cause] || placed[cause] {
				continue
			}
			placed[cause] = true
			if passesThrough(cause) {
				found = append(found, causesOf(cause)...)
			} else {
				found = append(found, cause)
			}
		}
		return found
	}

	top := []*diagnose.Node{g.subject}
	for _, member := range g.shown() {
		if member != g.subject && lineOf(member) == lineOf(g.subject) {
			top = append(top, member)
		}
	}
	for _, node := range top {
		placed[node] = true
	}
	return g.fold(top, causesOf)[0], placed
}

// passesThrough is true of a generated middle layer, such as a ReplicaSet, that has no failure of its own to tell.
func passesThrough(e *diagnose.Node) bool {
	return e.Generated && (e.Inherited || !e.Status.Failed()) && len(e.Causes) > 0 && e.Causes[0].Parent == e
}

// line is equal for objects that one line of a tree can stand for.
type line struct {
	likeness
	status health.Status
}

func lineOf(e *diagnose.Node) line { return line{likenessOf(e), e.Status} }

// fold makes one branch of each set of nodes that are alike, with the children of them all below it.
func (r results) fold(nodes []*diagnose.Node, children func(*diagnose.Node) []*diagnose.Node) []*health.Tree {
	var branches []*health.Tree
	var below [][]*diagnose.Node
	position := map[line]int{}
	for _, node := range nodes {
		i, found := position[lineOf(node)]
		if found {
			branches[i].Like = append(branches[i].Like, r[node.Index])
		} else {
			i, position[lineOf(node)] = len(branches), len(branches)
			branches, below = append(branches, &health.Tree{Result: r[node.Index]}), append(below, nil)
		}
		below[i] = append(below[i], children(node)...)
	}
	for i, branch := range branches {
		branch.Children = r.fold(below[i], children)
	}
	return branches
}

// Related returns the node's owners, and below it all that it owns or depends on, healthy or not.
// The judgement must have followed the object.
func Related(d *diagnose.Diagnosis, gated []*health.Result, node *diagnose.Node) *health.Tree {
	placed := map[*diagnose.Node]bool{}
	for owner := node; owner != nil; owner = owner.Parent {
		placed[owner] = true
	}
	branch := results(gated).fold([]*diagnose.Node{node}, func(parent *diagnose.Node) []*diagnose.Node {
		found := slices.DeleteFunc(d.Dependencies(parent), func(e *diagnose.Node) bool { return placed[e] })
		for _, dependency := range found {
			placed[dependency] = true
		}
		return found
	})[0]
	for owner := node.Parent; owner != nil; owner = owner.Parent {
		branch = &health.Tree{Result: gated[owner.Index], Children: []*health.Tree{branch}}
	}
	return branch
}
