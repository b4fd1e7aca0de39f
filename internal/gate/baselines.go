package gate

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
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
	numbered bool
	// file is what a numbered part was read from.
	file       string
	capturedAt time.Time
	records    []*record
}

// Add takes in the verdicts on an earlier dump of a cluster.
func (b *Baselines) Add(cluster string, guessed bool, capturedAt time.Time, nodes []*diagnose.Node) {
	b.parts = append(b.parts, &part{cluster: cluster, guessed: guessed, capturedAt: capturedAt, records: recordsOf(nodes)})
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
	if parts == nil && cluster.InFleet {
		// Clusters that are made anew for each run have no UID in common with their past.
		parts = b.matching(func(p *part) bool {
			return p.numbered && slices.ContainsFunc(nodes, func(node *diagnose.Node) bool { return node.Source.File == p.file })
		})
	}
	// Objects that were not told apart then may not be now either, and then the whole report applies.
	stillNumbered := !cluster.InFleet && slices.ContainsFunc(nodes, func(node *diagnose.Node) bool { return strings.HasSuffix(node.ID, "#2") })
	switch first := b.parts[0]; {
	case cluster.InFleet:
	case first.numbered && stillNumbered:
		parts = b.parts
	case first.numbered:
		parts = b.withoutRivalsOf(parts)
	case parts == nil && len(b.parts) == 1 && (unnamed || first.guessed):
		parts = b.parts
	}
	if parts == nil {
		notices = []string{fmt.Sprintf("The baseline %s has nothing on this cluster, so every problem in it is new.", b.Path)}
	}
	var records []*record
	var capturedAt time.Time
	for _, p := range parts {
		capturedAt = p.capturedAt
		for _, r := range p.records {
			if p.numbered && !stillNumbered {
				r = r.unnumbered()
			}
			records = append(records, r)
		}
	}
	return newBaseline(b.Path, capturedAt, records), notices
}

// withoutRivalsOf leaves out the files that hold another object of a name that the cluster's own files have too.
func (b *Baselines) withoutRivalsOf(own []*part) []*part {
	names := map[health.Key]bool{}
	for _, p := range own {
		for _, r := range p.records {
			names[r.Key()] = true
		}
	}
	return b.matching(func(p *part) bool {
		return slices.Contains(own, p) || !slices.ContainsFunc(p.records, func(r *record) bool { return names[r.Key()] })
	})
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
