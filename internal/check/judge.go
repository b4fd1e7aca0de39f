package check

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/evidence"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Clock is the time to judge by. If Now is zero, the snapshot's own counts.
type Clock struct {
	Now    time.Time
	Source health.ClockSource
}

// Outcome is a judged snapshot.
type Outcome struct {
	Report    *health.Report
	Snapshot  *snapshot.Snapshot
	Diagnosis *diagnose.Diagnosis
}

// Judge runs the pipeline on what has been loaded. It fails only if ctx ends or a built-in policy is unusable.
func (c *Checker) Judge(ctx context.Context, input *snapshot.Input, clock Clock) (*Outcome, error) {
	var compiling sync.WaitGroup
	compiling.Go(func() { c.engine.Prepare(input.Objects) })
	snap, capture, problems := index(input)
	compiling.Wait()
	if !clock.Now.IsZero() {
		snap.SetTime(clock.Now, clock.Source)
	}
	judgement, err := c.engine.Judge(ctx, snap)
	if err != nil {
		return nil, err
	}
	expected := c.findExpected(snap, capture)
	judgement.CompareManifests(ctx, expected.Found)

	options := c.diagnoseOptions()
	options.Expected, options.Absent = expected.Found, expected.Absent
	diagnosis := diagnose.New(snap, judgement, options)
	if c.settings.Gate.OnlyExpected {
		diagnosis.MarkScope(ctx)
	}

	report := &health.Report{
		ToolVersion: c.settings.Version,
		CapturedAt:  snap.Now,
		ClockSource: snap.Clock,
		Problems:    slices.Concat(problems, c.problems, judgement.Problems()),
		Notices:     slices.Concat(input.Notices, c.notices, c.misspeltKinds(snap), neverApplied(snap), expected.Notices),
		Details: &evidence.Source{
			Snapshot: snap,
			Object:   func(result *health.Result) *snapshot.Object { return diagnosis.EntryOf(result).Object },
			Polarities: func(object *snapshot.Object, types []string) map[string]health.Polarity {
				// Reports are also written after an interrupt.
				return judgement.Polarities(context.WithoutCancel(ctx), object, types)
			},
		},
	}
	c.settings.Gate.Apply(diagnosis.Entries, report)
	report.Notices = append(report.Notices, diagnosis.Notices()...)
	report.Incidents = diagnosis.Incidents()
	report.Coverage = coverage(snap, judgement.Context, report.Results)
	return &Outcome{Report: report, Snapshot: snap, Diagnosis: diagnosis}, ctx.Err()
}
