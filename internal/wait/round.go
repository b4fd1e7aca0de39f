package wait

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// round is a look with all that it brought.
type round struct {
	look
	// verdict is nil if there was nothing to judge, and fault then says why.
	verdict  *Verdict
	fault    string
	warnings []string
	// outlook says when a failure will end the wait, or what keeps it from doing so.
	outlook string
}

// Verdict is one judged snapshot.
type Verdict struct {
	Report *health.Report
	file   *capture.File
}

// WriteSnapshot writes what was judged.
func (v *Verdict) WriteSnapshot(w io.Writer) error { return v.file.Write(w) }

// taken is one snapshot, to be judged as input and saved as file.
type taken struct {
	input    *snapshot.Input
	file     *capture.File
	warnings []string
	// refused is set if the account may not read all of the deploy.
	refused bool
}

// fault is why no snapshot was taken.
type fault struct {
	text string
	// lasting is set if another try cannot fix it, and killed if the time for this one ran out.
	lasting, killed bool
}

func (f fault) Error() string { return f.text }

// lookOnce takes a snapshot and judges it. After an interrupt, what it returns means nothing.
func (w *waiter) lookOnce(ctx context.Context) round {
	r := round{look: look{start: w.elapsed()}}
	limit, sightIfKilled := w.machine.limit(r.start)
	running, cancel := context.WithTimeout(ctx, limit-r.start)
	defer cancel()
	t, err := w.source.take(running)
	r.end = w.elapsed()
	switch f, failed := errors.AsType[fault](err); {
	case !failed:
		r.warnings = t.warnings
		w.judge(ctx, &r, t)
	case f.killed:
		r.sight, r.fault = sightIfKilled, wording.Join(": ", w.source.name+" was killed after "+span(limit-r.start), f.text)
	case f.lasting:
		r.sight, r.fault = hopeless, f.text
	default:
		r.sight, r.fault = unusable, f.text
	}
	return r
}

// now is the time to judge by.
func (w *waiter) now() time.Time {
	if !w.Now.IsZero() {
		return w.Now
	}
	return w.Clock.Now()
}

func (w *waiter) judge(ctx context.Context, r *round, t taken) {
	clock := check.Clock{Now: t.file.Time, Source: health.ClockWall}
	if !w.Now.IsZero() {
		clock.Source = health.ClockFlag
	}
	outcome, err := w.Checker.Judge(ctx, t.input, clock)
	if err != nil {
		r.sight, r.fault = hopeless, err.Error()
		return
	}
	if w.Collector == nil {
		// A watch prints each object many times.
		t.file.Objects = slices.Concat(outcome.Snapshot.Objects, outcome.Snapshot.AllEvents())
		t.file.Record = w.Checker.WithExpected(t.file.Record)
	}
	r.verdict = &Verdict{Report: outcome.Report, file: t.file}
	w.finished.note(outcome.Diagnosis.Nodes)
	switch report := outcome.Report; {
	case slices.ContainsFunc(report.Problems, func(p health.Problem) bool { return p.Type == health.PolicyError }),
		report.ExitCode == health.ExitError && t.refused:
		r.sight = hopeless
	case report.ExitCode == health.ExitError:
		r.sight = unusable
	case report.ExitCode == health.ExitPass:
		r.sight, w.passed = passing, specsOf(outcome)
	default:
		r.sight, r.terminal, r.resync = notPassing, terminalFindings(outcome), w.passed.onlyResyncing(outcome)
		r.failures, r.comingUp = failuresAndHelpers(outcome)
	}
}
