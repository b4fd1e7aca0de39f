package wording

import "github.com/condcheck/condcheck/internal/health"

// unchecked says in a sentence why some objects have no verdict.
func unchecked(r *health.Report) string {
	var all, withoutSignal int
	kinds := TallyBy(r.Results, func(result *health.Result) string {
		if result.Status != health.Unchecked {
			return ""
		}
		if all++; result.Reason == health.ReasonNoSignal {
			withoutSignal++
			return ""
		}
		return Name(result.Kind)
	})
	examples, more := First(kinds, 2)
	has := func(n int) string { return Count(n, "object") + When(n == 1, " has") + When(n != 1, " have") }
	return Join("; ",
		When(all > withoutSignal, has(all-withoutSignal)+" no health to judge ("+
			List(examples, len(examples), func(t Tally) string { return Count(t.Count, t.Name) })+When(more > 0, " and other kinds")+")"),
		When(withoutSignal > 0, has(withoutSignal)+" no status that condcheck understands"))
}
