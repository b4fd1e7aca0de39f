package check

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/evidence"
	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/fleet"
	"github.com/condcheck/condcheck/internal/gate"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/incident"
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
	// Results has one for each node of the diagnosis, also for those that the filters leave out of the report.
	Results []*health.Result
}

// Judge runs the pipeline on what has been loaded, as one cluster. It fails only if ctx ends or a built-in policy is unusable.
func (c *Checker) Judge(ctx context.Context, input *snapshot.Input, clock Clock) (*Outcome, error) {
	return c.judge(ctx, fleet.Cluster{Input: input}, false, clock)
}

func (c *Checker) judge(ctx context.Context, cluster fleet.Cluster, inFleet bool, clock Clock) (*Outcome, error) {
	input := cluster.Input
	opened, record := capture.Open(input)
	record = c.applicable(record)
	var compiling sync.WaitGroup
	compiling.Go(func() {
		c.engine.Prepare(opened.Objects, len(c.expected.Manifests)+len(record.Deploy)+len(record.Expected) > 0)
	})
	snap := indexAt(opened, record, clock)
	compiling.Wait()
	expected, theGate := c.findExpected(snap, record), c.settings.Gate
	theGate.Cluster = gate.Cluster{Name: cmp.Or(cluster.Name, record.Cluster), Guessed: cluster.Guessed, InFleet: inFleet, Shows: snap.Shows}
	theGate.Searched = len(record.Deploy) > 0
	theGate.OnlyExpected = theGate.OnlyExpected || theGate.Searched || record.OnlyExpected
	judgement, err := c.engine.Judge(ctx, snap, c.request(snap, expected, theGate.OnlyExpected))
	if err != nil {
		return nil, err
	}
	diagnosis := diagnose.New(snap, judgement, c.diagnoseOptions(expected, theGate))
	decision := theGate.Decide(diagnosis.Nodes, slices.Concat(opened.Problems, c.problems, judgement.Problems), snap.Now)
	shown := decision.Shown()
	report := &health.Report{
		ToolVersion: c.settings.Version,
		CapturedAt:  snap.Now,
		Clocks:      snap.Clocks,
		ClockSource: snap.Clock,
		ExitCode:    decision.ExitCode,
		Results:     shown,
		Incidents:   incident.Group(diagnosis, decision.Results),
		Problems:    decision.Problems,
		Notices: slices.Concat(input.Notices, c.notices, c.misspeltKinds(snap), neverApplied(snap), strayTimes(snap),
			expected.Notices, judgement.Notices, decision.Notices),
		Coverage:  coverage(snap, judgement.Context, shown),
		Filter:    theGate.Filter.String(),
		Cluster:   theGate.Cluster.Name,
		Unmatched: decision.Unmatched,
		Baseline:  decision.Baseline,
		Details:   &evidence.Source{Snapshot: snap, Polarities: judgement.Polarities},
	}
	if !inFleet {
		report.Notices = append(report.Notices, decision.Unmatched...)
	}
	report.Coverage.Skipped = slices.Concat(input.Skipped, c.skipped)
	if record.Cluster != "" {
		// The collector took what would help, and has named what it could not get.
		report.Coverage.Lacks = nil
	}
	return &Outcome{Report: report, Snapshot: snap, Diagnosis: diagnosis, Results: decision.Results}, ctx.Err()
}

func index(input *snapshot.Input, clock Clock) (*snapshot.Snapshot, []health.Problem) {
	opened, record := capture.Open(input)
	return indexAt(opened, record, clock), slices.Clone(opened.Problems)
}

// indexAt takes the time from the clock, or else from the record.
func indexAt(opened *snapshot.Input, record capture.Record, clock Clock) *snapshot.Snapshot {
	snap := snapshot.New(opened)
	if clock.Now.IsZero() {
		clock = Clock{Now: record.Time, Source: health.ClockBundle}
	}
	if !clock.Now.IsZero() {
		snap.SetTime(clock.Now, clock.Source)
	}
	return snap
}

// request tells the engine all that later steps will want of it, since none can call back.
func (c *Checker) request(snap *snapshot.Snapshot, expected *expect.Outcome, onlyExpected bool) engine.Request {
	request := engine.Request{Manifests: expected.Found, Polarities: c.settings.ShowsConditions}
	for _, object := range snap.Objects {
		if _, isExpected := expected.Found[object]; isExpected && onlyExpected ||
			c.settings.Explains != nil && c.settings.Explains(object.Ref) {
			request.Follow = append(request.Follow, object)
		}
	}
	return request
}

func (c *Checker) diagnoseOptions(expected *expect.Outcome, g gate.Gate) diagnose.Options {
	return diagnose.Options{
		Timing:   diagnose.Timing{Bounds: c.settings.Bounds, Kinds: c.settings.Config.Timing},
		Strict:   c.settings.Strict,
		Expected: expected.Found, Absent: expected.Absent, Scope: g.OnlyExpected,
		Cluster: g.Cluster.Name, InFleet: g.Cluster.InFleet,
	}
}
