package wording

import (
	"math"
	"slices"
	"strconv"

	"github.com/condcheck/condcheck/internal/health"
)

// notRead counts what the loader passed over, and names it where it is little. Without limits it lists all of it.
func notRead(skipped []health.Skipped, limits Limits) []Remark {
	const label = "Not read"
	if limits.Items == math.MaxInt {
		remarks := make([]Remark, len(skipped))
		for i, s := range skipped {
			remarks[i] = Remark{label, Name(s.Source.String()) + " " + s.Reason + When(s.Text != "", ": "+strconv.Quote(s.Text))}
		}
		return remarks
	}
	// A notice quotes the lines of text.
	files := slices.DeleteFunc(slices.Clone(skipped), func(s health.Skipped) bool { return s.Text != "" })
	if len(files) == 0 {
		return nil
	}
	const longest = 100
	what := List(files, 3, func(s health.Skipped) string { return Name(s.Source.String()) })
	if len(files) > 3 || len(what) > longest {
		objects := 0
		for _, s := range files {
			objects += min(s.Source.Line, 1)
		}
		what = Join(" and ", When(objects < len(files), Count(len(files)-objects, "file")), When(objects > 0, Count(objects, "object")))
	}
	return []Remark{{label, what + " (--verbose says why)"}}
}
