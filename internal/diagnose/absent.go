package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
)

var requirementPolicy = &health.Policy{
	Name:        "required",
	Title:       "Required object",
	Description: "An object that a manifest, the configuration or another object requires must be in the snapshot.",
}

// addAbsent lists each required object that is not there, once, however many ask for it.
func (d *Diagnosis) addAbsent(stated []Absence) {
	present := len(d.Entries)
	for _, absence := range stated {
		entry := d.absentEntry(absence)
		entry.Unplaced, entry.Witnessed = absence.Unplaced, entry.Witnessed || absence.Witnessed
		if entry.Expected = true; absence.Manifest != nil {
			entry.manifest, entry.Manifest = absence.Manifest, &absence.Manifest.Source
		}
	}
	for i, entry := range d.Entries[:present] {
		if entry.supersession != nil && !entry.supersession.UnlessFailed {
			continue
		}
		for _, requirement := range d.judgement.Verdicts[i].Absent {
			d.require(entry, requirement)
		}
	}
	missing := d.Entries[present:]
	slices.SortFunc(missing, func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.APIVersion, b.APIVersion),
			cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	for i, entry := range missing {
		entry.order = present + i
	}
}

func (d *Diagnosis) require(by *Entry, requirement engine.Requirement) {
	source := by.Object.Source
	source.Line = by.Object.Body.Line(requirement.Path)
	absent := d.absentEntry(Absence{Ref: requirement.Ref(), Source: source, Finding: health.Finding{
		Status: health.Missing, Reason: health.ReasonNotFound,
		Message: cmp.Or(requirement.Message, "not found, and required by "+by.String()),
	}})
	absent.RequiredBy = append(absent.RequiredBy, by)
	by.links = append(by.links, link{to: absent, blocks: true})
	if !by.Status.Failed() && by.Status != health.Progressing {
		by.decide(health.Finding{
			Status: health.Degraded, Reason: health.ReasonBlocked, Path: requirement.Path,
			Message: fmt.Sprintf("requires %s, which is missing", absent.Ref),
		})
	}
}

func (d *Diagnosis) absentEntry(absence Absence) *Entry {
	if entry := d.absent[absence.Ref.Key()]; entry != nil {
		return entry
	}
	entry := &Entry{Result: health.Result{
		Ref: absence.Ref, Source: absence.Source, Policy: requirementPolicy,
		Finding: absence.Finding, Findings: []health.Finding{absence.Finding},
	}}
	d.absent[absence.Ref.Key()] = entry
	d.Entries = append(d.Entries, entry)
	return entry
}
