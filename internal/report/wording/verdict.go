package wording

import (
	"cmp"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// Verdict is the one word for a run's exit code.
func Verdict(r *health.Report) string {
	switch r.ExitCode {
	case health.ExitPass:
		return "PASSED"
	case health.ExitFailed:
		return "FAILED"
	case health.ExitPending:
		return "PENDING"
	default:
		return "ERROR"
	}
}

// Outcome follows the verdict: the counts by status and the snapshot's time.
func Outcome(r *health.Report) string {
	outcome := counts(r)
	if !r.CapturedAt.IsZero() {
		outcome += ", as of " + Time(r.CapturedAt)
	}
	if r.ExitCode != health.ExitError {
		return outcome
	}
	if len(r.Results) == 0 {
		return "nothing was judged"
	}
	return "could not give a verdict; of what was read: " + outcome
}

func counts(r *health.Report) string {
	total, excused := r.Summary(), map[health.Status]int{}
	for _, result := range r.Results {
		if result.Status.Unhealthy() && !result.Gates {
			excused[result.Status]++
		}
	}
	var parts []string
	for _, status := range health.Statuses {
		part := Number(total[status]) + " " + strings.ToLower(string(status))
		switch {
		case total[status] == 0:
			continue
		case excused[status] == total[status]:
			part += " (ignored)"
		case excused[status] > 0:
			part += " (" + Number(excused[status]) + " ignored)"
		}
		parts = append(parts, part)
	}
	return cmp.Or(strings.Join(parts, ", "), "no objects")
}

// Symbol tells the statuses apart without colour.
func Symbol(status health.Status) string {
	switch status {
	case health.Missing, health.Degraded:
		return "✗"
	case health.Unknown:
		return "?"
	case health.Progressing:
		return "…"
	case health.Suspended:
		return "‖"
	case health.Healthy:
		return "✓"
	default:
		return "·"
	}
}

// Tally is how often one name occurs.
type Tally struct {
	Name  string
	Count int
}

// TallyBy counts items by name, the commonest first. An empty name is not counted.
func TallyBy[T any](items []T, name func(T) string) []Tally {
	var tallies []Tally
	position := map[string]int{}
	for _, item := range items {
		key := name(item)
		if key == "" {
			continue
		}
		if _, seen := position[key]; !seen {
			position[key] = len(tallies)
			tallies = append(tallies, Tally{Name: key})
		}
		tallies[position[key]].Count++
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int { return b.Count - a.Count })
	return tallies
}

// LeftOut states a cut, with the commonest causes of the incidents behind it.
func LeftOut(incidents []*health.Incident) string {
	causes := TallyBy(incidents, func(incident *health.Incident) string {
		reason, _ := incident.RootCauses[0].AsCause()
		return Name(reason)
	})
	return Count(len(incidents), "more incident") + " not shown (" +
		List(causes, 4, func(t Tally) string { return Number(t.Count) + " " + t.Name }) + ")"
}

// ProblemTitle names a type of problem.
func ProblemTitle(kind health.ProblemType) string {
	switch kind {
	case health.Incomplete, health.NotFound:
		return "Incomplete input"
	case health.OverLimit:
		return "Input over a size limit"
	case health.PolicyError:
		return "Policy error"
	case health.Empty:
		return "Nothing to judge"
	default:
		return "Unreadable input"
	}
}
