package diagnose

import (
	"slices"

	"github.com/condcheck/condcheck/internal/engine"
)

// breakOwnerCycles makes every chain of parents end, whatever a dump claims.
func breakOwnerCycles(nodes []*Node) {
	reachedFrom := make([]int, len(nodes))
	for i, node := range nodes {
		for ; node != nil && reachedFrom[node.Index] == 0; node = node.Parent {
			reachedFrom[node.Index] = i + 1
			if node.Parent != nil && reachedFrom[node.Parent.Index] == i+1 {
				node.Parent = nil
			}
		}
	}
}

// limitOwnerChains cuts chains far longer than any controller makes, so that each node can afford to walk up its own.
func limitOwnerChains(nodes []*Node) {
	const longest = 32
	depths := make([]int, len(nodes))
	var chain []*Node
	for _, node := range nodes {
		for chain = chain[:0]; node != nil && depths[node.Index] == 0; node = node.Parent {
			chain = append(chain, node)
		}
		for _, member := range slices.Backward(chain) {
			if member.Parent != nil && depths[member.Parent.Index] == longest {
				member.Parent = nil
			}
			if depths[member.Index] = 1; member.Parent != nil {
				depths[member.Index] += depths[member.Parent.Index]
			}
		}
	}
}

// owned leaves out what depends on its owner, as a static pod does on its node: a policy's own edge outranks ownership.
func (d *Diagnosis) owned(owner *Node) []*Node {
	var found []*Node
	for _, object := range d.snapshot.Owned(owner.Object) {
		if !slices.ContainsFunc(d.judgement.Outputs[object.Index].Edges, func(edge engine.Edge) bool { return edge.To == owner.Object }) {
			found = append(found, d.Nodes[object.Index])
		}
	}
	return found
}

// Dependencies are what a node owns, has an edge to, or requires.
func (d *Diagnosis) Dependencies(node *Node) []*Node {
	var found []*Node
	if node.Object != nil {
		found = d.owned(node)
		for _, edge := range d.judgement.Outputs[node.Object.Index].Edges {
			found = append(found, d.Nodes[edge.To.Index])
		}
	}
	return SortedUnique(append(found, node.Causes...))
}

func (d *Diagnosis) markScope() {
	next := slices.DeleteFunc(slices.Clone(d.Nodes), func(node *Node) bool { return !node.Expected })
	for ; len(next) > 0; next = next[1:] {
		if node := next[0]; !node.InScope {
			node.InScope, next = true, append(next, d.Dependencies(node)...)
		}
	}
}

// adoptOrphans bridges a generated owner that the dump lacks, such as the ReplicaSet between a Deployment and its pods.
// The new parent waits for the orphan, is of the absent owner's API, and is what that owner was named after.
func (d *Diagnosis) adoptOrphans() {
	for _, node := range d.Nodes {
		for _, edge := range d.judgement.Outputs[node.Index].Edges {
			orphan := d.Nodes[edge.To.Index]
			if !edge.Blocks || orphan.Parent != nil || orphan.Owner == nil || orphan.Owner.APIVersion != node.APIVersion {
				continue
			}
			if stem, _ := nameStem(orphan.Object); stem == node.Name+"-*" && orphan.Owner.Name != node.Name {
				orphan.Parent = node
			}
		}
	}
}
