package gate

import (
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

// Baseline is an earlier state of the cluster, whose problems are known.
type Baseline struct {
	path          string
	records       []*record
	byID          map[string]*record
	byFingerprint map[string]*history
}

// record is what the baseline knows of one object.
type record struct {
	health.Former
	id, fingerprint, specHash string
	generation                int64
	impact                    health.Impact
	superseded                bool
	// failures are the reasons of its worst findings, and rootCauses the IDs of its deepest causes.
	failures, rootCauses []string
}

// history sums up the unhealthy records that share a fingerprint.
type history struct {
	status health.Status
	impact health.Impact
	faults map[fault]bool
}

// fault is one reason on one object, or on any that stands in for it.
type fault struct{ fingerprint, reason string }

// BaselineOf makes a baseline from the results of an earlier dump.
func BaselineOf(path string, entries []*diagnose.Entry) *Baseline {
	records := make([]*record, len(entries))
	for i, entry := range entries {
		records[i] = recordOf(&entry.Result)
	}
	return newBaseline(path, records)
}

func recordOf(result *health.Result) *record {
	r := &record{
		Former: health.Former{Ref: result.Ref, Status: result.Status, Reason: result.Reason},
		id:     result.ID, fingerprint: result.Fingerprint, specHash: result.SpecHash, generation: result.Generation,
		impact: result.Impact, superseded: result.Excuse.Reason == health.Superseded,
	}
	for _, finding := range result.Findings {
		if finding.Status == result.Status {
			r.failures = append(r.failures, finding.Reason)
		}
	}
	for _, root := range result.RootCauses {
		r.rootCauses = append(r.rootCauses, root.ID)
	}
	return r
}

func newBaseline(path string, records []*record) *Baseline {
	b := &Baseline{path: path, records: records, byID: make(map[string]*record, len(records)), byFingerprint: map[string]*history{}}
	for _, r := range records {
		b.byID[r.id] = r
	}
	for _, r := range records {
		if r.superseded || !r.Status.WorseThan(health.Healthy) {
			continue
		}
		past := b.byFingerprint[r.fingerprint]
		if past == nil {
			past = &history{status: r.Status, impact: r.impact, faults: map[fault]bool{}}
			b.byFingerprint[r.fingerprint] = past
		}
		if r.Status.WorseThan(past.status) {
			past.status = r.Status
		}
		if r.impact.Severity() > past.impact.Severity() {
			past.impact = r.impact
		}
		for _, reason := range r.failures {
			past.faults[fault{r.fingerprint, reason}] = true
		}
		for _, id := range r.rootCauses {
			if root := b.byID[id]; root != nil {
				past.faults[fault{root.fingerprint, root.Reason}] = true
			} else {
				// A filtered report names causes that it does not list.
				past.faults[fault{fingerprint: id}] = true
			}
		}
	}
	return b
}

// compare sets Change on each entry that is not well, and lists what was fixed and what disappeared.
func (b *Baseline) compare(entries []*diagnose.Entry, filter Filter) *health.Comparison {
	worstNow := make(map[string]health.Status, len(entries))
	for _, entry := range entries {
		status := entry.Status
		if entry.Excuse.Reason == health.Superseded {
			status = health.Healthy
		}
		if status.WorseThan(worstNow[entry.Fingerprint]) {
			worstNow[entry.Fingerprint] = status
		}
		if status.WorseThan(health.Healthy) {
			entry.Change = b.change(entry)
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

func (b *Baseline) change(entry *diagnose.Entry) health.Change {
	past := b.byFingerprint[entry.Fingerprint]
	switch {
	case past == nil || b.redeployed(entry):
		return health.New
	case entry.Status.WorseThan(past.status):
		return health.Worse
	case entry.Status != past.status:
		return health.Unchanged
	case past.lacksFaultOf(entry):
		return health.New
	case entry.Impact.Severity() > past.impact.Severity():
		return health.Worse
	default:
		return health.Unchanged
	}
}

func (h *history) lacksFaultOf(entry *diagnose.Entry) bool {
	if len(entry.Roots) > 0 {
		return slices.ContainsFunc(entry.Roots, func(root *diagnose.Entry) bool {
			return !h.faults[fault{root.Fingerprint, root.Reason}] && !h.faults[fault{fingerprint: root.ID}]
		})
	}
	return slices.ContainsFunc(entry.Findings, func(f health.Finding) bool {
		return f.Status == entry.Status && !h.faults[fault{entry.Fingerprint, f.Reason}]
	})
}

// redeployed is true if the spec of the entry, or of one of its owners, is not the one that the baseline saw.
func (b *Baseline) redeployed(entry *diagnose.Entry) bool {
	if slices.ContainsFunc(entry.Findings, func(f health.Finding) bool { return f.Reason == health.ReasonNotApplied }) {
		return true
	}
	for ; entry != nil; entry = entry.Parent {
		switch r := b.byID[entry.ID]; {
		case r == nil:
		case entry.Generated():
			// A pod's spec gains its node and token; what was deployed is its owner.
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
