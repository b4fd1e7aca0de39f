package wait

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/process"
	"github.com/condcheck/condcheck/internal/report/wording"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// round is a look with all that it brought.
type round struct {
	look
	// verdict is nil if the command gave nothing to judge, and fault then says why.
	verdict  *Verdict
	fault    string
	warnings []string
}

// Verdict is one judged output of the command.
type Verdict struct {
	Report  *health.Report
	objects []*snapshot.Object
	capture check.Capture
}

// lookOnce runs the command and judges its output. After an interrupt, what it returns means nothing.
func (w *waiter) lookOnce(ctx context.Context) round {
	r := round{look: look{start: w.elapsed()}}
	limit, sightIfKilled := w.machine.limit(r.start)
	running, cancel := context.WithTimeout(ctx, limit-r.start)
	defer cancel()
	var input *snapshot.Input
	result, err := w.run(running, w.Command, func(stdout io.Reader) (err error) {
		options := w.Loader
		options.Stdin = stdout
		input, err = loader.Load(running, []string{"-"}, options)
		return err
	})
	r.end = w.elapsed()
	said := readComplaints(result.Stderr)
	_, notStarted := errors.AsType[process.StartError](err)
	switch {
	case notStarted:
		if r.fault = "the command cannot be started: " + err.Error(); w.looks == 0 {
			r.sight = hopeless
		}
		if len(w.Command) == 1 && strings.Contains(w.Command[0], " ") {
			r.fault += "; it runs without a shell, so leave out the quotes around it"
		}
	case errors.Is(err, context.DeadlineExceeded):
		r.sight, r.fault = sightIfKilled, "the command was killed after "+span(limit-r.start)
	case err != nil:
		r.fault = "the command failed: " + err.Error()
	case result.StderrCut:
		r.fault = "the command wrote too much to standard error"
	case !said.explain(result.ExitCode):
		r.fault = "the command " + howItEnded(result)
		if w.looks == 0 && said.misused() {
			r.sight = hopeless
		}
	case len(input.Objects) == 0 && len(input.Problems) > 0 && printsTable(w.Command):
		r.sight, r.fault = hopeless, "the command prints a table; add -o yaml to it"
	case result.Printed == 0 && len(said.notFound) == 0:
		r.fault = "the command printed nothing"
	default:
		r.warnings = said.warnings
		capture := check.Capture{Time: w.Clock.Now().UTC().Truncate(time.Second), Namespace: namespaceOf(w.Command, input.Objects)}
		input.Objects, capture.NotFound = w.finished.restore(input.Objects, said.notFound)
		w.judge(ctx, &r, input, capture)
		return r
	}
	r.fault = wording.Join(": ", r.fault, said.quote())
	return r
}

func howItEnded(result process.Result) string {
	switch code := result.ExitCode; {
	case code == 0:
		return "reported an error"
	case code > 0:
		return fmt.Sprintf("exited with %d", code)
	default:
		return "ended by " + result.Ending
	}
}

func (w *waiter) judge(ctx context.Context, r *round, input *snapshot.Input, capture check.Capture) {
	clock := check.Clock{Now: capture.Time, Source: health.ClockWall}
	if !w.Now.IsZero() {
		clock, capture.Time = check.Clock{Now: w.Now, Source: health.ClockFlag}, w.Now
	}
	verdict := &Verdict{capture: capture}
	for _, problem := range input.Problems {
		verdict.capture.Problems = append(verdict.capture.Problems, check.CaptureProblem{Type: problem.Type, Message: problem.String()})
	}
	var outcome *check.Outcome
	record, err := capture.Object()
	if err == nil {
		input.Objects = append(slices.Clip(input.Objects), record)
		outcome, err = w.Checker.Judge(ctx, input, clock)
	}
	if err != nil {
		r.sight, r.fault = hopeless, err.Error()
		return
	}
	r.verdict, verdict.Report = verdict, outcome.Report
	verdict.objects = slices.Concat(outcome.Snapshot.Objects, outcome.Snapshot.AllEvents())
	w.finished.note(outcome.Diagnosis.Nodes)
	switch report := outcome.Report; {
	case slices.ContainsFunc(report.Problems, func(p health.Problem) bool { return p.Type == health.PolicyError }):
		r.sight = hopeless
	case report.ExitCode == health.ExitError:
		r.sight = unusable
	case report.ExitCode == health.ExitPass:
		r.sight = passing
	default:
		r.sight, r.terminal = notPassing, terminalFindings(outcome)
	}
}

func terminalFindings(outcome *check.Outcome) []terminal {
	var found []terminal
	for _, entry := range outcome.Results {
		for _, finding := range entry.Findings {
			if entry.Gates && finding.Terminal {
				found = append(found, terminal{
					key:     fmt.Sprintf("%s %s %d %s", entry.ID, entry.UID, entry.Generation, finding.Reason),
					label:   fmt.Sprintf("%s (%s)", wording.Object(entry), wording.Name(finding.Reason)),
					current: finding.Current && ownersNeverChanged(outcome.Diagnosis.Nodes[entry.Index]),
				})
			}
		}
	}
	return found
}

// ownersNeverChanged is false of an object that may be about to be replaced: a failed pod is current by its
// own generation, also in the moment after its Deployment was mended.
func ownersNeverChanged(entry *diagnose.Node) bool {
	for ; entry.Owner != nil; entry = entry.Parent {
		if entry.Parent == nil || entry.Parent.Generation != 1 {
			return false
		}
	}
	return true
}
