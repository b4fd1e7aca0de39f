// Package wait takes and judges one snapshot after another, until the verdict has settled.
package wait

import (
	"context"
	"time"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/process"
)

// Clock is the wall clock.
type Clock interface {
	Now() time.Time
	// Sleep returns early if ctx ends.
	Sleep(ctx context.Context, duration time.Duration)
}

// WallClock is the Clock of the system.
type WallClock struct{}

// Now implements Clock.
func (WallClock) Now() time.Time { return time.Now() }

// Sleep implements Clock.
func (WallClock) Sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	}
}

// Options describe one wait.
type Options struct {
	Rules
	// Collector takes the snapshots. If it is nil, Command prints them.
	Collector Collector
	Command   []string
	// SnapshotName stands for the Collector's snapshot where a report gives a line of it.
	SnapshotName string
	Checker      *check.Checker
	Loader       loader.Options
	// Now, unless it is zero, is the time that every output is judged by.
	Now     time.Time
	Version string
	Clock   Clock
	Display Display
}

// Result is how a wait ended.
type Result struct {
	// Report is the last verdict, with the reason why the wait ended and the exit code.
	Report *health.Report
	// Last is nil if there never was anything to judge.
	Last *Verdict
}

// source is where snapshots come from. Its errors are faults.
type source struct {
	name string
	take func(context.Context) (taken, error)
}

type waiter struct {
	Options
	run      process.Runner
	source   source
	machine  *machine
	began    time.Time
	looks    int
	last     *Verdict
	finished finished
	passed   specs
	// fault is what went wrong since the last verdict.
	fault string
}

func (w *waiter) elapsed() time.Duration { return w.Clock.Now().Sub(w.began) }

// Run waits until there is a result. The end of ctx is an interrupt.
func Run(ctx context.Context, options Options) Result { return runWith(ctx, options, process.Run) }

func runWith(ctx context.Context, options Options, run process.Runner) Result {
	w := &waiter{Options: options, run: run, machine: newMachine(options.Rules), began: options.Clock.Now()}
	if w.source = (source{"the command", w.runCommand}); w.Collector != nil {
		w.source = source{"kubectl", w.collectDeploy}
	}
	if problems := w.Checker.StandingProblems(); len(problems) > 0 {
		return Result{Report: w.emptyReport(problems)}
	}
	w.Display.begin(w.machine.Rules)
	defer w.Display.end()
	var outlook string
	for ctx.Err() == nil {
		r := w.lookOnce(ctx)
		if ctx.Err() != nil {
			break
		}
		r.judging = w.elapsed() - r.end
		w.remember(r)
		d := w.machine.observe(r.look)
		if d.ending == goOn {
			outlook = d.outlook
		}
		if r.outlook = outlook; r.sight != cutOff {
			w.Display.show(r)
		}
		if d.ending != goOn {
			return w.conclude(d)
		}
		w.Clock.Sleep(ctx, d.next-w.elapsed())
	}
	return w.conclude(decision{ending: interrupted})
}

func (w *waiter) remember(r round) {
	w.looks++
	switch {
	case r.verdict != nil:
		w.last, w.fault = r.verdict, ""
	case r.sight != cutOff, w.last == nil && w.fault == "":
		w.fault = r.fault
	}
}
