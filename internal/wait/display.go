package wait

import (
	"fmt"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// Display tells a person how the wait is going.
type Display interface {
	begin(Rules)
	show(round)
	end()
}

// row is one thing that is being waited for.
type row struct {
	subject *health.Result
	status  health.Status
	text    string
}

var rowLimits = wording.LimitsFor(false)

// rowsOf gives one row for each object that heads an incident that gates, worst first.
func rowsOf(report *health.Report) []row {
	var rows []row
	seen := map[*health.Result]bool{}
	for _, incident := range report.Incidents {
		if incident.Gates && !seen[incident.Subject] {
			seen[incident.Subject] = true
			text := wording.Summary(incident, rowLimits) + wording.When(incident.Subject.Terminal, " (terminal)")
			status := incident.Subject.Status
			if !status.Unhealthy() {
				status = incident.Status
			}
			rows = append(rows, row{incident.Subject, status, text})
		}
	}
	return rows
}

// trouble says why a round cannot count, or nothing.
func (r round) trouble() string {
	if r.verdict == nil {
		return r.fault
	}
	for _, problem := range r.verdict.Report.Problems {
		if !problem.Allowed {
			return wording.Problem(problem, rowLimits)
		}
	}
	return ""
}

// standing sums up a round that has a verdict.
func standing(r round, settle time.Duration) string {
	if r.sight == passing {
		return "passing" + wording.When(settle > 0, "; it must stay so for "+span(settle))
	}
	gating := map[health.Status]int{}
	for _, result := range r.verdict.Report.Results {
		if result.Gates {
			gating[result.Status]++
		}
	}
	var parts []string
	for _, status := range health.Statuses {
		parts = append(parts, wording.When(gating[status] > 0, wording.Number(gating[status])+" "+string(status)))
	}
	return wording.Join("; ", "waiting for "+wording.Join(", ", parts...), r.outlook)
}

func stopwatch(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}
