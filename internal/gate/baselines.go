package gate

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/diagnose"
)

// Baselines is what --baseline names: the earlier state of one cluster or of several.
type Baselines struct {
	Path  string
	parts []*part
}

// part is one cluster's records, or one file's in a report that does not name its clusters.
type part struct {
	cluster string
	// guessed is set unless the user or a collected snapshot named the cluster.
	guessed bool
	// numbered is set if IDs end in a number that tells them from those of other clusters.
	numbered   bool
	capturedAt time.Time
	records    []*record
}

// Add takes in the verdicts on an earlier dump of a cluster.
func (b *Baselines) Add(cluster string, guessed bool, capturedAt time.Time, nodes []*diagnose.Node) {
	b.parts = append(b.parts, &part{cluster, guessed, false, capturedAt, recordsOf(nodes)})
}

// choose finds a cluster's own baseline: by its name, else by the UIDs of its objects. A problem that is known in one
// cluster must not excuse the same one in another, so a lone baseline fits unseen only if no name says otherwise.
func (b *Baselines) choose(cluster Cluster, nodes []*diagnose.Node) (chosen *Baseline, notices []string) {
	parts := b.matching(func(p *part) bool { return p.cluster == cluster.Name && cluster.Name != "" })
	unnamed := cluster.Name == "" || cluster.Guessed
	if parts == nil && (cluster.InFleet || len(b.parts) > 1 || !unnamed) {
		uids := map[string]bool{}
		for _, node := range nodes {
			uids[node.UID] = node.UID != "" && !strings.HasPrefix(node.UID, "***")
		}
		parts = b.matching(func(p *part) bool { return slices.ContainsFunc(p.records, func(r *record) bool { return uids[r.uid] }) })
	}
	anonymous := !slices.ContainsFunc(b.parts, func(p *part) bool { return p.cluster != "" })
	lone := len(b.parts) == 1 && !cluster.InFleet && (unnamed || b.parts[0].guessed)
	if parts == nil && (lone || anonymous && (unnamed || !cluster.InFleet)) {
		parts = b.parts
	}
	if parts == nil {
		notices = []string{fmt.Sprintf("The baseline %s has nothing on this cluster, so every problem in it is new.", b.Path)}
	}
	// Objects that were not told apart then are not now either, so the whole report applies.
	if !cluster.InFleet && b.parts[0].numbered {
		parts, notices = b.parts, nil
	}
	var records []*record
	var capturedAt time.Time
	for _, p := range parts {
		capturedAt = p.capturedAt
		for _, r := range p.records {
			if p.numbered && cluster.InFleet {
				r = r.unnumbered()
			}
			records = append(records, r)
		}
	}
	return newBaseline(b.Path, capturedAt, records), notices
}

func (b *Baselines) matching(matches func(*part) bool) []*part {
	var found []*part
	for _, p := range b.parts {
		if matches(p) {
			found = append(found, p)
		}
	}
	return found
}

func (r *record) unnumbered() *record {
	r = new(*r)
	r.id, _, _ = strings.Cut(r.id, "#")
	r.rootCauses = slices.Clone(r.rootCauses)
	for i, id := range r.rootCauses {
		r.rootCauses[i], _, _ = strings.Cut(id, "#")
	}
	return r
}
