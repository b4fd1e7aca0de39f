package diagnose

import "slices"

// causesFirst orders nodes so that each comes after its causes. It cuts each cycle at the member
// that is likeliest to have begun it.
func causesFirst(nodes []*Node) []*Node {
	open := make(map[*Node]int, len(nodes))
	effects := map[*Node][]*Node{}
	for _, node := range nodes {
		open[node] = 0
	}
	isOpen := func(node *Node) bool {
		_, found := open[node]
		return found
	}
	for _, node := range nodes {
		for _, cause := range node.Causes {
			if isOpen(cause) {
				open[node]++
				effects[cause] = append(effects[cause], node)
			}
		}
	}
	ordered := make([]*Node, 0, len(nodes))
	settle := func(first *Node) {
		delete(open, first)
		for queue := []*Node{first}; len(queue) > 0; queue = queue[1:] {
			ordered = append(ordered, queue[0])
			for _, effect := range effects[queue[0]] {
				if !isOpen(effect) {
					continue
				}
				if open[effect]--; open[effect] == 0 {
					delete(open, effect)
					queue = append(queue, effect)
				}
			}
		}
	}
	for _, node := range nodes {
		if waits, found := open[node]; found && waits == 0 {
			settle(node)
		}
	}
	var path trail
	for _, node := range nodes {
		for isOpen(node) {
			origin := originOfCycle(path.findCycle(node, isOpen), isOpen)
			origin.Causes = slices.DeleteFunc(origin.Causes, isOpen)
			path.cutAt(origin)
			settle(origin)
		}
	}
	return ordered
}

// trail is a walk along open causes. It is kept from one cycle to the next, so that no step is taken twice.
type trail struct {
	steps []*Node
	// position starts at 1, and is 0 off the trail.
	position map[*Node]int
	// skipped counts the causes of a node that are known to be settled.
	skipped map[*Node]int
}

func (t *trail) cutAt(node *Node) {
	for t.position[node] > 0 {
		delete(t.position, t.steps[len(t.steps)-1])
		t.steps = t.steps[:len(t.steps)-1]
	}
}

// findCycle follows open causes, from the end of the trail or else from the node, until they repeat.
func (t *trail) findCycle(node *Node, isOpen func(*Node) bool) []*Node {
	if t.position == nil {
		t.position, t.skipped = map[*Node]int{}, map[*Node]int{}
	}
	for len(t.steps) > 0 {
		last := t.steps[len(t.steps)-1]
		if t.cutAt(last); isOpen(last) {
			node = last
			break
		}
	}
	for t.position[node] == 0 {
		t.steps = append(t.steps, node)
		t.position[node] = len(t.steps)
		t.skipped[node] += slices.IndexFunc(node.Causes[t.skipped[node]:], isOpen)
		node = node.Causes[t.skipped[node]]
	}
	return t.steps[t.position[node]-1:]
}

// originOfCycle prefers a member with a cause outside the cycle, then one that failed by itself.
func originOfCycle(cycle []*Node, isOpen func(*Node) bool) *Node {
	likelihood := func(member *Node) int {
		switch {
		case slices.ContainsFunc(member.Causes, func(cause *Node) bool { return !isOpen(cause) }):
			return 2
		case member.Status.Failed() && !member.Inherited:
			return 1
		default:
			return 0
		}
	}
	return slices.MaxFunc(cycle, func(a, b *Node) int { return likelihood(a) - likelihood(b) })
}
