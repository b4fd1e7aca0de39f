package gate

import (
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

// compare sets Change on each entry that is not well, and lists what was fixed and what disappeared.
func (b *Baseline) compare(entries []*diagnose.Entry, filter Filter) *health.Comparison {
	worstNow, countNow := make(map[string]health.Status, len(entries)), map[string]int{}
	redeployed := map[*diagnose.Entry]bool{}
	var unwell []*diagnose.Entry
	for _, entry := range entries {
		status := entry.Status
		if entry.Excuse.Reason == health.Superseded {
			status = health.Healthy
		}
		if status.WorseThan(worstNow[entry.Fingerprint]) {
			worstNow[entry.Fingerprint] = status
		}
		if status.Unhealthy() && !isEndedRun(entry) {
			countNow[entry.Fingerprint]++
		}
		if status.WorseThan(health.Healthy) {
			unwell, redeployed[entry] = append(unwell, entry), b.redeployed(entry)
		}
	}
	for _, entry := range unwell {
		entry.Change = health.New
		if !redeployed[entry] && !slices.ContainsFunc(entry.Roots, func(root *diagnose.Entry) bool { return redeployed[root] }) {
			entry.Change = b.change(entry, countNow[entry.Fingerprint])
		}
	}
	comparison := &health.Comparison{Path: b.path}
	listed := map[string]bool{}
	for _, r := range b.records {
		if listed[r.fingerprint] || r.superseded || !filter.admitsRef(r.Ref) {
			continue
		}
		switch now, present := worstNow[r.fingerprint]; {
		case !present && r.Status != health.Missing:
			comparison.Disappeared, listed[r.fingerprint] = append(comparison.Disappeared, r.Former), true
		case present && r.Status.Unhealthy() && !now.Unhealthy():
			comparison.Fixed, listed[r.fingerprint] = append(comparison.Fixed, r.Former), true
		}
	}
	return comparison
}

// isEndedRun is true of a schedule's failed run and of its pods, which pile up without anything getting worse.
func isEndedRun(entry *diagnose.Entry) bool {
	return entry.Generated() && (entry.Terminal || entry.Parent != nil && entry.Parent.Terminal && entry.Parent.Generated())
}

// change takes the number of unhealthy objects that now share the entry's fingerprint.
func (b *Baseline) change(entry *diagnose.Entry, count int) health.Change {
	past, own := b.byFingerprint[entry.Fingerprint], b.byID[entry.ID]
	switch {
	case past == nil, own != nil && !entry.Generated() && !own.Status.WorseThan(health.Healthy):
		return health.New
	case entry.Status.WorseThan(past.status):
		return health.Worse
	case entry.Status != past.status && past.lacksCauseOf(entry), entry.Status == past.status && past.lacksFaultOf(entry):
		return health.New
	case count > past.count, entry.Status == past.status && entry.Impact.Severity() > past.impact.Severity():
		return health.Worse
	default:
		return health.Unchanged
	}
}

// lacksCauseOf passes over reasons, which change as an object recovers.
func (h *history) lacksCauseOf(entry *diagnose.Entry) bool {
	return slices.ContainsFunc(entry.Roots, func(root *diagnose.Entry) bool {
		return !h.causes[root.Fingerprint] && !h.faults[fault{fingerprint: root.ID}]
	})
}

func (h *history) lacksFaultOf(entry *diagnose.Entry) bool {
	if slices.ContainsFunc(entry.Roots, func(root *diagnose.Entry) bool {
		return !h.faults[fault{root.Fingerprint, root.Reason}] && !h.faults[fault{fingerprint: root.ID}]
	}) {
		return true
	}
	// With its causes known, an object may go on to report one failure in its own words, as when a deadline passes.
	wasOnlyBlocked := h.faults[fault{entry.Fingerprint, health.ReasonBlocked}] && len(faults(entry)) == 1
	if len(entry.Roots) > 0 && (wasOnlyBlocked || entry.Inherited() || !entry.Status.Failed()) {
		return false
	}
	return slices.ContainsFunc(entry.Findings, func(f health.Finding) bool {
		return f.Status == entry.Status && !h.faults[fault{entry.Fingerprint, f.Reason}]
	})
}

// redeployed is true of what this deploy is about: an expected object that did not arrive,
// and one whose spec, or whose owner's, is not the one that the baseline saw.
func (b *Baseline) redeployed(entry *diagnose.Entry) bool {
	if entry.Expected && entry.Object == nil ||
		slices.ContainsFunc(entry.Findings, func(f health.Finding) bool { return f.Reason == health.ReasonNotApplied }) {
		return true
	}
	for ; entry != nil; entry = entry.Parent {
		switch r, past := b.byID[entry.ID], b.byFingerprint[entry.Fingerprint]; {
		case entry.Generated():
			if past != nil && entry.SpecHash != "" && !past.specs[entry.SpecHash] && !past.specs[""] {
				return true
			}
		case r == nil:
		case r.specHash != "" && entry.SpecHash != "":
			if r.specHash != entry.SpecHash {
				return true
			}
		case r.generation != entry.Generation:
			return true
		}
	}
	return false
}
