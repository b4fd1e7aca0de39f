package wording

import "github.com/condcheck/condcheck/internal/health"

// FilteredOut returns the results that incidents and root causes point at, and that the filters left out.
func FilteredOut(r *health.Report) []*health.Result {
	var referred []*health.Result
	unlisted := map[*health.Result]bool{}
	refer := func(results ...*health.Result) {
		for _, result := range results {
			if !unlisted[result] {
				unlisted[result] = true
				referred = append(referred, result)
			}
		}
	}
	for _, incident := range r.Incidents {
		refer(incident.Subject)
		refer(incident.RootCauses...)
	}
	for _, result := range r.Results {
		refer(result.RootCauses...)
	}
	for _, result := range r.Results {
		delete(unlisted, result)
	}
	var left []*health.Result
	for _, result := range referred {
		if unlisted[result] {
			left = append(left, result)
		}
	}
	return left
}
