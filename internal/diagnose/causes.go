package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/phrase"
)

// supersede hands an owner's supersession down to what it owns.
func (d *Diagnosis) supersede() {
	for _, entry := range d.Entries {
		if s := entry.supersession; s != nil && s.IfOwnerHealthy && (entry.Parent == nil || entry.Parent.Status != health.Healthy) {
			entry.supersession = nil
		}
	}
	for _, entry := range d.Entries {
		if !entry.Status.Unhealthy() {
			continue
		}
		for owner := entry.Parent; owner != nil && !lasting(entry.supersession); owner = owner.Parent {
			if entry.supersession == nil || lasting(owner.supersession) {
				entry.supersession = owner.supersession
			}
		}
	}
}

func lasting(s *engine.Supersession) bool { return s != nil && !s.UnlessFailed }

func (e *Entry) superseded() bool {
	return e.Status.Unhealthy() && (lasting(e.supersession) || e.supersession != nil && !e.Status.Failed())
}

// linkCauses gives each unhealthy entry its edges, and a blocking one to each object that it owns.
func (d *Diagnosis) linkCauses() {
	for _, entry := range d.Entries {
		if entry.Object == nil || !entry.Status.Unhealthy() {
			continue
		}
		declared := map[*Entry]bool{}
		for _, edge := range d.judgement.Verdicts[entry.Object.Index].Edges {
			to := d.Entries[edge.To.Index]
			declared[to] = true
			entry.links = append(entry.links, link{to: to, blocks: edge.Blocks, blame: edge.Blame})
		}
		for _, owned := range d.owned(entry) {
			if !declared[owned] {
				entry.links = append(entry.links, link{to: owned, blocks: true})
			}
		}
		entry.links = slices.DeleteFunc(entry.links, func(l link) bool {
			return l.blame == nil && (!l.to.Status.Unhealthy() || lasting(l.to.supersession) && !lasting(entry.supersession))
		})
	}
}

// inheritFailures fails whatever is waiting for something that has failed.
func (d *Diagnosis) inheritFailures() {
	waiting := map[*Entry][]*Entry{}
	var failed []*Entry
	for _, entry := range d.Entries {
		if entry.Status.Failed() {
			failed = append(failed, entry)
		}
		for _, l := range entry.links {
			if l.blocks && entry.Status == health.Progressing {
				waiting[l.to] = append(waiting[l.to], entry)
			}
		}
	}
	for ; len(failed) > 0; failed = failed[1:] {
		for _, entry := range waiting[failed[0]] {
			if entry.Status == health.Progressing {
				entry.Status, entry.inherited = health.Degraded, true
				failed = append(failed, entry)
			}
		}
	}
}

func (d *Diagnosis) findRootCauses() {
	var linked []*Entry
	for _, entry := range d.Entries {
		if entry.superseded() {
			entry.Excuse = health.Excuse{Reason: health.Superseded, Detail: entry.supersession.Label}
		}
		if entry.causes = entry.likeliestCauses(); len(entry.causes) > 0 {
			linked = append(linked, entry)
		}
	}
	for _, entry := range causesFirst(linked) {
		var roots []*Entry
		for _, cause := range entry.causes {
			if roots = append(roots, cause.Roots...); len(cause.Roots) == 0 {
				roots = append(roots, cause)
			}
		}
		entry.Roots = sortedUnique(roots)
		entry.RootCauses = results(entry.Roots)
		if entry.inherited {
			entry.nameBlocker()
		}
	}
}

// likeliestCauses passes over what is merely waiting, where something has failed.
func (e *Entry) likeliestCauses() []*Entry {
	var failed, waiting []*Entry
	for _, l := range e.links {
		switch {
		case l.blame != nil:
			l.to.Blame = cmp.Or(l.to.Blame, l.blame)
			failed = append(failed, l.to)
		case l.to.superseded() && !e.superseded():
		case l.to.Status.Failed():
			failed = append(failed, l.to)
		default:
			waiting = append(waiting, l.to)
		}
	}
	if len(failed) > 0 {
		return sortedUnique(failed)
	}
	return sortedUnique(waiting)
}

func (e *Entry) nameBlocker() {
	finding := e.Finding
	finding.Reason = health.ReasonBlocked
	if len(e.Roots) > 0 {
		root := e.Roots[0]
		reason, _ := root.AsCause()
		blocker := phrase.FirstOf(fmt.Sprintf("blocked by %s %s (%s)", root.Kind, root.Name, reason), len(e.Roots))
		if e.OwnMessage = finding.Message; finding.Message != "" {
			blocker = finding.Message + "; " + blocker
		}
		finding.Message = blocker
		if finding.Since.IsZero() {
			finding.Since = root.Since
		}
	}
	others := e.Findings[1:]
	if IsUndelivered(e.Findings[0]) {
		others = e.Findings
	}
	e.setFindings(append([]health.Finding{finding}, others...))
}
