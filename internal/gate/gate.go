// Package gate decides which results stop the pipeline, and so the exit code.
package gate

import (
	"slices"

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
// With OnlyExpected, the diagnosis must have marked its scope.
func (g *Gate) Apply(entries []*diagnose.Entry, report *health.Report) {
	for _, entry := range entries {
		entry.Hidden = !g.Filter.admits(entry)
	}
	report.Notices = slices.Concat(report.Notices, g.Filter.notices(entries), g.waive(entries, report.CapturedAt))
	if g.Baseline != nil {
		report.Baseline = g.Baseline.compare(entries, g.Filter)
	}
	report.Results = make([]*health.Result, 0, len(entries))
	for _, entry := range entries {
		if g.OnlyExpected && !entry.InScope {
			g.excuse(entry, health.Excuse{Reason: health.NotExpected})
		}
		if entry.Change == health.Unchanged {
			g.excuse(entry, health.Excuse{Reason: health.InBaseline})
		}
		failsOn := slices.Contains(g.FailOn, entry.Status)
		if !failsOn {
			g.excuse(entry, health.Excuse{Reason: health.NotInFailOn})
		}
		entry.Gates = failsOn && !entry.Hidden && entry.Excuse.Reason == ""
		if !entry.Hidden {
			report.Results = append(report.Results, &entry.Result)
		}
	}
	g.conclude(report, entries)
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

func (g *Gate) conclude(report *health.Report, entries []*diagnose.Entry) {
	for i, problem := range report.Problems {
		if problem.Type.Partial() {
			report.Problems[i].Allowed = g.AllowIncomplete
		}
	}
	blocking := func(p health.Problem) bool { return !p.Allowed }
	if cause := g.nothingToJudge(entries); cause != "" && !slices.ContainsFunc(report.Problems, blocking) {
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
	if report.ExitCode == health.ExitPass && !slices.ContainsFunc(report.Problems, blocking) {
		report.Problems = append(report.Problems, g.excusedNotFound(entries)...)
	}
	if slices.ContainsFunc(report.Problems, blocking) {
		report.ExitCode = health.ExitError
	}
}

// excusedNotFound keeps a waiver or a filter from turning a kubectl that failed into a pass.
func (g *Gate) excusedNotFound(entries []*diagnose.Entry) []health.Problem {
	i := slices.IndexFunc(entries, func(entry *diagnose.Entry) bool { return entry.Witnessed })
	if i < 0 {
		return nil
	}
	if !slices.ContainsFunc(entries, func(entry *diagnose.Entry) bool { return entry.Object != nil }) {
		return []health.Problem{{Type: health.NotFound, Message: entries[i].Message + ", and printed no object"}}
	}
	return []health.Problem{{
		Type: health.NotFound, Allowed: g.AllowIncomplete,
		Message: entries[i].Message + ", so the dump may be incomplete (--allow-incomplete accepts this)",
	}}
}

func (g *Gate) nothingToJudge(entries []*diagnose.Entry) string {
	const remedy = " (--allow-empty accepts this)"
	var read, shown, judged, inScope bool
	for _, entry := range entries {
		hasVerdict := !entry.Hidden && entry.Status != health.Unchecked
		read, shown = read || entry.Object != nil || entry.Witnessed, shown || !entry.Hidden
		judged, inScope = judged || hasVerdict, inScope || hasVerdict && entry.InScope
	}
	switch {
	case !read:
		return "the input holds no objects, Events aside; check that the command which made it succeeded" + remedy
	case !shown:
		return "the filters match no object" + remedy
	case !judged:
		return "every object is Unchecked, so there is no evidence of health" + remedy
	case g.OnlyExpected && !inScope:
		return "--only-expected leaves no object that has a verdict" + remedy
	default:
		return ""
	}
}
