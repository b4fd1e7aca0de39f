// Package gate decides which results stop the pipeline, and so the exit code.
package gate

import (
	"context"
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

// DefaultFailOn are the statuses that gate unless --fail-on says otherwise.
var DefaultFailOn = []health.Status{health.Missing, health.Degraded, health.Unknown, health.Progressing}

// Gate is the user's say in what fails a run.
type Gate struct {
	FailOn []health.Status
	Filter Filter
	// OnlyExpected limits the gate to the expected objects and what they own or depend on.
	OnlyExpected bool
	Waivers      []Waiver
	// HonorAnnotation lets an object waive itself.
	HonorAnnotation bool
	// Baseline may be nil.
	Baseline        *Baseline
	AllowEmpty      bool
	AllowIncomplete bool
}

// Apply sets Hidden, Gates, Excuse and Change on the entries, and the report's results, notices and exit code.
func (g *Gate) Apply(ctx context.Context, diagnosis *diagnose.Diagnosis, report *health.Report) {
	entries := diagnosis.Entries
	report.Notices = append(report.Notices, g.waive(entries, report.CapturedAt)...)
	if g.OnlyExpected {
		expected := slices.DeleteFunc(slices.Clone(entries), func(e *diagnose.Entry) bool { return !e.Expected })
		inScope := diagnosis.Reach(ctx, expected)
		for _, entry := range entries {
			if !inScope[entry] {
				g.excuse(entry, health.Excuse{Reason: health.NotExpected})
			}
		}
	}
	if g.Baseline != nil {
		report.Baseline = g.Baseline.compare(entries, g.Filter)
	}
	report.Results = make([]*health.Result, 0, len(entries))
	for _, entry := range entries {
		if entry.Change == health.Unchanged {
			g.excuse(entry, health.Excuse{Reason: health.InBaseline})
		}
		failsOn := slices.Contains(g.FailOn, entry.Status)
		if !failsOn {
			g.excuse(entry, health.Excuse{Reason: health.NotInFailOn})
		}
		entry.Hidden = !g.Filter.admits(entry)
		entry.Gates = failsOn && !entry.Hidden && entry.Excuse.Reason == ""
		if !entry.Hidden {
			report.Results = append(report.Results, &entry.Result)
		}
	}
	g.conclude(report, len(entries))
}

// excusable is true of an entry that needs a reason not to gate, and has none yet.
func (g *Gate) excusable(entry *diagnose.Entry) bool {
	return entry.Excuse.Reason == "" && g.atStake(entry)
}

func (g *Gate) atStake(entry *diagnose.Entry) bool {
	return entry.Status.Unhealthy() || slices.Contains(g.FailOn, entry.Status)
}

func (g *Gate) excuse(entry *diagnose.Entry, excuse health.Excuse) {
	if g.excusable(entry) {
		entry.Excuse = excuse
	}
}

func (g *Gate) conclude(report *health.Report, objects int) {
	for i, problem := range report.Problems {
		if problem.Type == health.Incomplete || problem.Type == health.NotFound {
			report.Problems[i].Allowed = g.AllowIncomplete
		}
	}
	blocking := func(p health.Problem) bool { return !p.Allowed }
	if cause := nothingToJudge(report.Results, objects); cause != "" && !slices.ContainsFunc(report.Problems, blocking) {
		report.Problems = append(report.Problems, health.Problem{
			Type: health.Empty, Allowed: g.AllowEmpty, Message: "nothing to judge: " + cause,
		})
	}
	report.ExitCode = health.ExitPass
	for _, result := range report.Results {
		if result.Gates && !result.Status.Pending() {
			report.ExitCode = health.ExitFailed
			break
		} else if result.Gates {
			report.ExitCode = health.ExitPending
		}
	}
	if slices.ContainsFunc(report.Problems, blocking) {
		report.ExitCode = health.ExitError
	}
}

func nothingToJudge(results []*health.Result, objects int) string {
	const remedy = " (--allow-empty accepts this)"
	switch {
	case objects == 0:
		return "the input holds no objects, Events aside; check that the command which made it succeeded" + remedy
	case len(results) == 0:
		return "the filters match no object" + remedy
	case !slices.ContainsFunc(results, func(r *health.Result) bool { return r.Status != health.Unchecked }):
		return "every object is Unchecked, so there is no evidence of health" + remedy
	default:
		return ""
	}
}

// expired treats an unknown time as too late: a waiver that cannot be shown to hold does not.
func expired(expires, now time.Time) bool {
	return !expires.IsZero() && (now.IsZero() || !now.Before(expires))
}
