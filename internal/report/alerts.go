package report

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// urgency is how loudly a CI system should show something.
type urgency int

const (
	urgent urgency = iota
	cautionary
	informative
)

func urgencyOf(incident *health.Incident) urgency {
	switch {
	case incident.Gates && !incident.Status.Pending():
		return urgent
	case incident.Gates, incident.Excuse.Reason == health.NotInFailOn && incident.Status.Failed():
		return cautionary
	default:
		return informative
	}
}

func urgencyOfProblem(problem health.Problem) urgency {
	if problem.Allowed {
		return cautionary
	}
	return urgent
}

// alerting leaves out the waived incidents, which code scanning would open as ordinary alerts.
func alerting(incidents []*health.Incident) []*health.Incident {
	return slices.DeleteFunc(slices.Clone(incidents), func(incident *health.Incident) bool {
		return !incident.Gates && incident.Excuse.Reason == health.Waived
	})
}

// story tells an incident in inert lines, within limit bytes.
func story(r *health.Report, incident *health.Incident, opts Options, limit int) string {
	lines := wording.Story(r, incident, wording.LimitsFor(opts.Verbose))
	return wording.Shorten(strings.Join(each(lines, safetext.Line), "\n"), limit)
}

// noteLines gives at most limit of the notes on objects that pass, as inert lines, and states a cut.
func noteLines(r *health.Report, limit int) []string {
	const maxMessage = 300
	notes, more := wording.First(wording.LooseNotes(r), limit)
	lines := each(notes, func(note wording.LooseNote) string {
		return safetext.Line("Note: " + note.Text(wording.Limits{Message: maxMessage}))
	})
	if more > 0 {
		lines = append(lines, wording.Count(more, "more note")+" not shown. The JSON report has all.")
	}
	return lines
}
