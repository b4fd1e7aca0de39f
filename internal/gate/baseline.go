package gate

import (
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
)

// Baseline is an earlier state of one cluster, whose problems are known.
type Baseline struct {
	path          string
	capturedAt    time.Time
	records       []*record
	byID          map[string]*record
	byFingerprint map[string]*history
}

// record is what the baseline knows of one object.
type record struct {
	health.Former
	id, uid, fingerprint, specHash string
	generation                     int64
	impact                         health.Impact
	superseded                     bool
	// spec is known if the baseline is a dump, for an object with a name of its own.
	spec document.Value
	// failures are the reasons of its worst findings, and rootCauses the IDs of its deepest causes.
	failures, rootCauses []string
}

// history sums up the unhealthy records that share a fingerprint.
type history struct {
	status health.Status
	impact health.Impact
	faults map[fault]bool
	// causes are the fingerprints among the faults, and specs the hashes of what was deployed.
	causes, specs map[string]bool
	// count is how many objects were unhealthy.
	count int
}

// fault is one reason on one object, or on any that stands in for it.
type fault struct{ fingerprint, reason string }

func recordsOf(nodes []*diagnose.Node) []*record {
	records := make([]*record, len(nodes))
	for i, node := range nodes {
		records[i] = recordOf(&node.Verdict, node.Superseded() != "")
		if node.Object != nil && !node.Generated {
			records[i].spec = document.Value(strings.Clone(string(node.Object.Get("spec"))))
		}
		for _, root := range node.Roots {
			records[i].rootCauses = append(records[i].rootCauses, root.ID)
		}
	}
	return records
}

func recordOf(verdict *health.Verdict, superseded bool) *record {
	// These strings are slices of the object's text, all of which they would keep in memory.
	ref := health.Ref{
		APIVersion: strings.Clone(verdict.APIVersion), Kind: strings.Clone(verdict.Kind),
		Namespace: strings.Clone(verdict.Namespace), Name: strings.Clone(verdict.Name),
	}
	r := &record{
		Former: health.Former{Ref: ref, Status: verdict.Status, Reason: strings.Clone(verdict.Reason)},
		id:     verdict.ID, uid: strings.Clone(verdict.UID), fingerprint: verdict.Fingerprint, specHash: verdict.SpecHash, generation: verdict.Generation,
		impact: verdict.Impact, superseded: superseded,
	}
	for _, finding := range verdict.Findings {
		if finding.Status == verdict.Status {
			r.failures = append(r.failures, strings.Clone(finding.Reason))
		}
	}
	return r
}

func newBaseline(path string, capturedAt time.Time, records []*record) *Baseline {
	b := &Baseline{
		path: path, capturedAt: capturedAt, records: records, byID: make(map[string]*record, len(records)), byFingerprint: map[string]*history{},
	}
	for _, r := range records {
		b.byID[r.id] = r
	}
	for _, r := range records {
		if r.superseded || !r.Status.WorseThan(health.Healthy) {
			continue
		}
		past := b.byFingerprint[r.fingerprint]
		if past == nil {
			past = &history{status: r.Status, impact: r.impact, faults: map[fault]bool{}, causes: map[string]bool{}, specs: map[string]bool{}}
			b.byFingerprint[r.fingerprint] = past
		}
		if past.specs[r.specHash] = true; r.Status.Unhealthy() {
			past.count++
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
				past.faults[fault{root.fingerprint, root.Reason}], past.causes[root.fingerprint] = true, true
			} else {
				// A filtered report names causes that it does not list.
				past.faults[fault{fingerprint: id}] = true
			}
		}
	}
	return b
}
