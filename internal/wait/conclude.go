package wait

import (
	"fmt"
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/phrase"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// conclude makes the final report. Only a settled pass exits 0, and any other exit code has its cause in the report.
func (w *waiter) conclude(d decision) Result {
	final := w.emptyReport(nil)
	if w.last != nil {
		*final = *w.last.Report
	}
	var problem string
	switch {
	case w.fault != "" && w.last != nil:
		problem = w.fault + "; the results are from its last good run"
	case w.fault != "":
		problem = w.fault
	case w.last == nil:
		problem = "interrupted before " + w.source.name + " had finished once"
	case final.ExitCode == health.ExitPass && d.ending == interrupted:
		problem = "interrupted before the pass had lasted for the settle period"
	case final.ExitCode == health.ExitPass && d.ending != settled:
		problem = "the pass could not be confirmed, since the next poll did not finish in time"
	}
	if problem != "" {
		final.Problems = slices.Concat([]health.Problem{{Type: health.Incomplete, Message: problem}}, final.Problems)
		final.ExitCode = health.ExitError
	}
	final.Notices = slices.Concat([]string{w.whyItEnded(d)}, final.Notices)
	return Result{Report: final, Last: w.last}
}

func (w *waiter) whyItEnded(d decision) string {
	after := fmt.Sprintf("after %s and %s of the command", span(w.elapsed()), wording.Count(w.looks, "run"))
	if w.Collector != nil {
		after = "after " + span(w.elapsed())
	}
	settle := span(w.machine.Settle)
	switch d.ending {
	case settled:
		return fmt.Sprintf("The wait ended %s: everything has stayed healthy for the settle period of %s.", after, settle)
	case failedNow:
		return fmt.Sprintf("The wait failed early, %s: %s is terminal for the current spec: its controller has given up.", after, d.culprit)
	case failedAndStayed:
		return fmt.Sprintf("The wait failed early, %s: %s stayed terminal for the settle period of %s.", after, d.culprit, settle)
	case failedTooLong:
		return fmt.Sprintf("The wait failed early, %s: %s did not recover in time (--fail-after %s).", after, d.culprit, span(w.FailAfter))
	case timedOut:
		return fmt.Sprintf("The wait timed out %s (--timeout %s).", after, span(w.Timeout))
	case interrupted:
		return fmt.Sprintf("The wait was interrupted %s.", after)
	default:
		return "The wait gave up, since trying again cannot fix the problem."
	}
}

func (w *waiter) emptyReport(problems []health.Problem) *health.Report {
	return &health.Report{
		ToolVersion: w.Version, ClockSource: health.ClockNone, ExitCode: health.ExitError, Problems: problems, Details: noDetails{},
	}
}

type noDetails struct{}

func (noDetails) Evidence(*health.Result) health.Evidence   { return health.Evidence{} }
func (noDetails) Timeline([]*health.Result) []health.Moment { return nil }

// span writes a duration as a flag takes it, and no more exactly than a reader cares for.
func span(d time.Duration) string {
	switch {
	case d >= 10*time.Second:
		d = d.Round(time.Second)
	case d >= time.Second:
		d = d.Round(100 * time.Millisecond)
	default:
		d = d.Round(time.Millisecond)
	}
	return phrase.Duration(d)
}
