// Package diagnose relates verdicts to one another: what has lasted too long, what no longer matters,
// what causes what, and which objects make up one incident. It knows nothing about any kind.
package diagnose

import (
	"cmp"
	"slices"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/parallel"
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
	// Unplaced is set on an absent object whose namespace nobody stated.
	Unplaced bool
	// Witnessed is set on an absent object that kubectl looked for in vain.
	Witnessed bool
	// InScope is set by MarkScope.
	InScope bool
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

// DirectCauses are the entries that directly keep this one from being healthy. They form no cycle.
func (e *Entry) DirectCauses() []*Entry { return e.causes }

// Inherited is true if the object has failed only because something that it waits for has.
func (e *Entry) Inherited() bool { return e.inherited }

// Undelivered is true if the wanted spec has not reached the cluster, or its controller.
// Whatever else is wrong with such an object concerns an earlier spec, and so cannot excuse it.
func (e *Entry) Undelivered() bool { return slices.ContainsFunc(e.Findings, IsUndelivered) }

// IsUndelivered is true of the findings that make an entry Undelivered.
func IsUndelivered(f health.Finding) bool {
	return f.Reason == health.ReasonNotApplied || f.Reason == health.ReasonStaleGeneration
}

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
	// Unplaced is set if the namespace is a guess, or left open.
	Unplaced bool
	// Witnessed is set if the cluster itself said so.
	Witnessed bool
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
	undated   []*Entry
}

// New turns verdicts into results, and works out their causes.
func New(snap *snapshot.Snapshot, judgement *engine.Judgement, options Options) *Diagnosis {
	d := &Diagnosis{snapshot: snap, judgement: judgement, absent: map[health.Key]*Entry{}}
	entries := make([]Entry, len(snap.Objects))
	d.Entries = make([]*Entry, len(entries))
	parallel.Each(len(entries), func(i int) {
		d.Entries[i] = &entries[i]
		entries[i].fill(snap.Objects[i], &judgement.Verdicts[i], options)
		if owner := snap.Owner(snap.Objects[i]); owner != nil {
			entries[i].Parent = &entries[owner.Index]
		} else if absent := entries[i].Owner; absent != nil && snap.ClusterScoped(snapshot.TargetOf(*absent)) {
			absent.Namespace = ""
		}
	})
	breakOwnerCycles(d.Entries)
	limitOwnerChains(d.Entries)
	d.supersede()
	d.dateOwners()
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
	health.SortFindings(findings)
	e.Finding, e.Findings = findings[0], findings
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
