package gate

import (
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

// compare sets Change on the result of each node that is not well, and lists what was fixed and what disappeared.
func (b *Baseline) compare(nodes []*diagnose.Node, results []*health.Result, g Gate) *health.Comparison {
	worstNow, countNow := make(map[string]health.Status, len(nodes)), map[string]int{}
	redeployed := map[*diagnose.Node]bool{}
	var unwell []*diagnose.Node
	for _, node := range nodes {
		status := node.Status
		if node.Superseded() != "" {
			status = health.Healthy
		}
		if status.WorseThan(worstNow[node.Fingerprint]) {
			worstNow[node.Fingerprint] = status
		}
		if status.Unhealthy() && !isEndedRun(node) {
			countNow[node.Fingerprint]++
		}
		if status.WorseThan(health.Healthy) {
			unwell, redeployed[node] = append(unwell, node), b.redeployed(node)
		}
	}
	for _, node := range unwell {
		results[node.Index].Change = health.New
		if !redeployed[node] && !slices.ContainsFunc(node.Roots, func(root *diagnose.Node) bool { return redeployed[root] }) {
			results[node.Index].Change = b.change(node, countNow[node.Fingerprint])
		}
	}
	b.addSpecChanges(unwell, results)
	comparison := &health.Comparison{Path: b.path, CapturedAt: b.capturedAt}
	listed, shown := map[string]bool{}, map[health.Key]bool{}
	shows := func(ref health.Ref) bool {
		place := health.Key{GroupKind: ref.GroupKind(), Namespace: ref.Namespace}
		if _, known := shown[place]; !known {
			shown[place] = g.Cluster.Shows == nil || g.Cluster.Shows(place.GroupKind, place.Namespace)
		}
		return shown[place]
	}
	for _, r := range b.records {
		if listed[r.fingerprint] || r.superseded || !g.Filter.admitsRef(r.Ref) {
			continue
		}
		former := r.Former
		if g.Cluster.InFleet {
			former.Cluster = g.Cluster.Name
		}
		switch now, present := worstNow[r.fingerprint]; {
		case !present && r.Status != health.Missing && !shows(r.Ref):
			comparison.Unseen = append(comparison.Unseen, former)
		case !present && r.Status != health.Missing:
			comparison.Disappeared, listed[r.fingerprint] = append(comparison.Disappeared, former), true
		case present && r.Status.Unhealthy() && !now.Unhealthy():
			comparison.Fixed, listed[r.fingerprint] = append(comparison.Fixed, former), true
		}
	}
	return comparison
}

// isEndedRun is true of a schedule's failed run and of its pods, which pile up without anything getting worse.
func isEndedRun(node *diagnose.Node) bool {
	return node.Generated && (node.Terminal || node.Parent != nil && node.Parent.Terminal && node.Parent.Generated)
}

// change takes the number of unhealthy objects that now share the node's fingerprint.
func (b *Baseline) change(node *diagnose.Node, count int) health.Change {
	past, own := b.byFingerprint[node.Fingerprint], b.byID[node.ID]
	switch {
	case past == nil, own != nil && !node.Generated && !own.Status.WorseThan(health.Healthy):
		return health.New
	case node.Status.WorseThan(past.status):
		return health.Worse
	case node.Status != past.status && past.lacksCauseOf(node), node.Status == past.status && past.lacksFaultOf(node):
		return health.New
	case count > past.count, node.Status == past.status && node.Impact.Severity() > past.impact.Severity():
		return health.Worse
	default:
		return health.Unchanged
	}
}

// lacksCauseOf passes over reasons, which change as an object recovers.
func (h *history) lacksCauseOf(node *diagnose.Node) bool {
	return slices.ContainsFunc(node.Roots, func(root *diagnose.Node) bool {
		return !h.causes[root.Fingerprint] && !h.faults[fault{fingerprint: root.ID}]
	})
}

func (h *history) lacksFaultOf(node *diagnose.Node) bool {
	if slices.ContainsFunc(node.Roots, func(root *diagnose.Node) bool {
		return !h.faults[fault{root.Fingerprint, root.Reason}] && !h.faults[fault{fingerprint: root.ID}]
	}) {
		return true
	}
	// With its causes known, an object may go on to report one failure in its own words, as when a deadline passes.
	wasOnlyBlocked := h.faults[fault{node.Fingerprint, health.ReasonBlocked}] && len(faults(node)) == 1
	if len(node.Roots) > 0 && (wasOnlyBlocked || node.Inherited || !node.Status.Failed()) {
		return false
	}
	return slices.ContainsFunc(node.Findings, func(f health.Finding) bool {
		return f.Status == node.Status && !h.faults[fault{node.Fingerprint, f.Reason}]
	})
}

// redeployed is true of what this deploy is about: an expected object that did not arrive,
// and one whose spec, or whose owner's, is not the one that the baseline saw.
func (b *Baseline) redeployed(node *diagnose.Node) bool {
	if node.Expected && node.Object == nil ||
		slices.ContainsFunc(node.Findings, func(f health.Finding) bool { return f.Reason == health.ReasonNotApplied }) {
		return true
	}
	for ; node != nil; node = node.Parent {
		switch r, past := b.byID[node.ID], b.byFingerprint[node.Fingerprint]; {
		case node.Generated:
			if past != nil && node.SpecHash != "" && !past.specs[node.SpecHash] && !past.specs[""] {
				return true
			}
		case r == nil:
		case r.specHash != "" && node.SpecHash != "":
			if r.specHash != node.SpecHash {
				return true
			}
		case r.generation != node.Generation:
			return true
		}
	}
	return false
}
