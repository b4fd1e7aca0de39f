// Package diagnose relates verdicts to one another: what has lasted too long, what no longer matters,
// what causes what, and which objects make up one incident. It knows nothing about any kind.
package diagnose

import (
	"cmp"
	"context"
	"slices"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Entry is a result together with what later stages need to know about it.
type Entry struct {
	health.Result
	// Object is nil if the result is Missing.
	Object *snapshot.Object
	// Parent is the main owner, if the snapshot holds it.
	Parent *Entry
	// RequiredBy are the objects whose policies require this absent one.
	RequiredBy []*Entry
	// Roots are the entries behind RootCauses.
	Roots []*Entry
	// Expected is set if --expect or the config asks for the object.
	Expected bool
	// Hidden is set if the filters leave the object out of the report.
	Hidden bool

	manifest     *snapshot.Object
	links        []link
	causes       []*Entry
	supersession *engine.Supersession
	generated    bool
	inherited    bool
	order        int
}

// Labelled is the object whose labels count: the live one, else its manifest, else nil.
func (e *Entry) Labelled() *snapshot.Object { return cmp.Or(e.Object, e.manifest) }

// Generated is true if a controller made up the object's name.
func (e *Entry) Generated() bool { return e.generated }

// link is an edge to something that may be the entry's cause.
type link struct {
	to     *Entry
	blocks bool
	blame  *health.Note
}

// Absence is an object that the user requires and the snapshot lacks.
type Absence struct {
	Ref     health.Ref
	Finding health.Finding
	// Source is where it is asked for.
	Source health.Source
	// Manifest is nil if it is the config that asks.
	Manifest *snapshot.Object
}

// Options is what a diagnosis needs beside the verdicts.
type Options struct {
	Timing Timing
	// Strict makes an object Unknown if no signal was recognised in it.
	Strict bool
	// Expected are the live objects that the user asks for, each with its manifest if it has one.
	Expected map[*snapshot.Object]*snapshot.Object
	Absent   []Absence
}

// Diagnosis holds every result of one snapshot.
type Diagnosis struct {
	// Entries are ordered by kind, group, namespace and name, those that are Missing last.
	Entries []*Entry

	snapshot  *snapshot.Snapshot
	judgement *engine.Judgement
	absent    map[health.Key]*Entry
	byResult  map[*health.Result]*Entry
}

// New turns verdicts into results, and works out their causes.
func New(snap *snapshot.Snapshot, judgement *engine.Judgement, options Options) *Diagnosis {
	d := &Diagnosis{snapshot: snap, judgement: judgement, absent: map[health.Key]*Entry{}}
	entries := make([]Entry, len(snap.Objects))
	d.Entries = make([]*Entry, len(entries))
	for i, object := range snap.Objects {
		d.Entries[i] = &entries[i]
		entries[i].fill(object, &judgement.Verdicts[i], options)
		if owner := snap.Owner(object); owner != nil {
			entries[i].Parent = &entries[owner.Index]
		}
	}
	breakOwnerCycles(d.Entries)
	d.supersede()
	d.applyTiming(options.Timing)
	d.addAbsent(options.Absent)
	d.linkCauses()
	d.inheritFailures()
	d.findRootCauses()
	d.identify()
	return d
}

func (e *Entry) fill(object *snapshot.Object, verdict *engine.Verdict, options Options) {
	e.Object, e.order, e.supersession = object, object.Index, verdict.Superseded
	e.Result = health.Result{
		Ref: object.Ref, UID: object.UID, Generation: object.Generation, Source: object.Source,
		Finding: verdict.Findings[0], Findings: verdict.Findings, Notes: verdict.Notes, Policy: verdict.Policy,
	}
	if owner := object.MainOwner(); owner != nil {
		e.Owner = &health.Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: object.Namespace, Name: owner.Name}
	}
	if manifest, expected := options.Expected[object]; expected {
		if e.Expected = true; manifest != nil {
			e.Manifest = &manifest.Source
		}
	}
	if options.Strict && e.Status == health.Unchecked && e.Reason == health.ReasonNoSignal {
		e.Status = health.Unknown
		e.Findings = []health.Finding{e.Finding}
	}
}

// decide puts a finding before all others, if it is at least as bad as they are.
func (e *Entry) decide(finding health.Finding) {
	e.setFindings(append([]health.Finding{finding}, slices.DeleteFunc(slices.Clone(e.Findings), func(f health.Finding) bool {
		return !f.Status.WorseThan(health.Healthy)
	})...))
}

func (e *Entry) setFindings(findings []health.Finding) {
	slices.SortStableFunc(findings, func(a, b health.Finding) int { return b.Status.Severity() - a.Status.Severity() })
	e.Finding, e.Findings = findings[0], findings
}

// breakOwnerCycles makes every chain of parents end, whatever a dump claims.
func breakOwnerCycles(entries []*Entry) {
	reachedFrom := make([]int, len(entries))
	for i, entry := range entries {
		for ; entry != nil && reachedFrom[entry.order] == 0; entry = entry.Parent {
			reachedFrom[entry.order] = i + 1
			if entry.Parent != nil && reachedFrom[entry.Parent.order] == i+1 {
				entry.Parent = nil
			}
		}
	}
}

// EntryOf returns the entry that holds a result.
func (d *Diagnosis) EntryOf(result *health.Result) *Entry {
	if d.byResult == nil {
		d.byResult = make(map[*health.Result]*Entry, len(d.Entries))
		for _, entry := range d.Entries {
			d.byResult[&entry.Result] = entry
		}
	}
	return d.byResult[result]
}

// dependencies are what an entry owns, has an edge to, or requires.
func (d *Diagnosis) dependencies(entry *Entry) []*Entry {
	var found []*Entry
	if entry.Object != nil {
		for _, owned := range d.snapshot.Owned(entry.Object) {
			found = append(found, d.Entries[owned.Index])
		}
		for _, edge := range d.judgement.Verdicts[entry.Object.Index].Edges {
			found = append(found, d.Entries[edge.To.Index])
		}
	}
	return sortedUnique(append(found, entry.causes...))
}

// Reach returns the entries together with all that they own or depend on, however indirectly.
func (d *Diagnosis) Reach(ctx context.Context, from []*Entry) map[*Entry]bool {
	reached := map[*Entry]bool{}
	for len(from) > 0 {
		from = slices.DeleteFunc(sortedUnique(from), func(entry *Entry) bool { return reached[entry] })
		var objects []*snapshot.Object
		for _, entry := range from {
			if reached[entry] = true; entry.Object != nil {
				objects = append(objects, entry.Object)
			}
		}
		d.judgement.Relate(ctx, objects)
		var next []*Entry
		for _, entry := range from {
			next = append(next, d.dependencies(entry)...)
		}
		from = next
	}
	return reached
}

func sortedUnique(entries []*Entry) []*Entry {
	slices.SortFunc(entries, func(a, b *Entry) int { return cmp.Compare(a.order, b.order) })
	return slices.Compact(entries)
}

func results(entries []*Entry) []*health.Result {
	if len(entries) == 0 {
		return nil
	}
	list := make([]*health.Result, len(entries))
	for i, entry := range entries {
		list[i] = &entry.Result
	}
	return list
}
