package gate

import (
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

func (r *ruling) waived(node *diagnose.Node) bool {
	return r.Results[node.Index].Excuse.Reason == health.Waived
}

// waiveConsequences excuses absent objects that only waived ones need, and what suffers only from waived causes.
func (r *ruling) waiveConsequences() {
	for _, node := range r.nodes {
		needed := slices.ContainsFunc(node.RequiredBy, func(by *diagnose.Node) bool { return !r.waived(by) })
		if len(node.RequiredBy) > 0 && !node.Expected && !needed {
			r.excuse(node, r.Results[node.RequiredBy[0].Index].Excuse)
		}
	}
	queue := slices.DeleteFunc(slices.Clone(r.nodes), func(e *diagnose.Node) bool { return !r.waived(e) })
	if len(queue) == 0 {
		return
	}
	open, effects := map[*diagnose.Node]int{}, map[*diagnose.Node][]*diagnose.Node{}
	for _, node := range r.nodes {
		if !r.excusable(node) || !onlySuffers(node) {
			continue
		}
		open[node] = len(node.Causes)
		for _, cause := range node.Causes {
			effects[cause] = append(effects[cause], node)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, effect := range effects[queue[0]] {
			if open[effect]--; open[effect] == 0 {
				r.Results[effect.Index].Excuse, queue = r.Results[queue[0].Index].Excuse, append(queue, effect)
			}
		}
	}
}

// onlySuffers is true if the node's causes can account for all that is wrong with it.
func onlySuffers(node *diagnose.Node) bool {
	switch {
	case node.Undelivered():
		return false
	case node.Inherited || !node.Status.Failed():
		return true
	}
	// A failure of its own follows from a failed cause at most, and a terminal one only from what the object owns.
	return len(faults(node)) == 1 && !slices.ContainsFunc(node.Causes, func(cause *diagnose.Node) bool {
		return cause.Parent != node && (node.Terminal || !cause.Status.Failed())
	})
}
