package diff

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/condcheck/condcheck/internal/diff/fields"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// The parts of the output, in order. What somebody changed comes before what followed from it.
const (
	specChanged = iota
	added
	removed
	statusChanged
)

var headings = [...]string{"Spec changed", "Added", "Removed", "Only the status changed"}

func (e *Entry) part() int {
	switch {
	case e.Before == nil && e.After != nil:
		return added
	case e.After == nil && e.Before != nil:
		return removed
	case len(e.Spec) > 0:
		return specChanged
	default:
		return statusChanged
	}
}

// Write prints the changes. Unless it is verbose, it shortens long values and shows a few of each object's status fields.
func (c *Changes) Write(w io.Writer, names [2]string, verbose bool) error {
	out := bufio.NewWriter(w)
	line := func(indent, text string) { fmt.Fprintln(out, indent+safetext.Line(text)) }
	var counts []string
	for part, heading := range headings {
		entries := slices.DeleteFunc(slices.Clone(c.Entries), func(e *Entry) bool { return e.part() != part })
		if len(entries) == 0 {
			continue
		}
		line("", heading)
		for _, entry := range entries {
			line("  ", wording.Join("  ", entry.String(), entry.health()))
			for _, detail := range entry.details(verbose) {
				line("      ", detail)
			}
		}
		line("", "")
		counts = append(counts, wording.Number(len(entries))+[...]string{" with a changed spec", " added", " removed", " with a changed status"}[part])
	}
	for i, uncompared := range c.Uncompared {
		kinds := wording.List(slices.Sorted(maps.Keys(uncompared)), len(uncompared), func(kind string) string { return fmt.Sprintf("%s (%d)", kind, uncompared[kind]) })
		if kinds != "" {
			line("", fmt.Sprintf("Not compared, since %s did not collect them there: %s", names[1-i], kinds))
		}
	}
	line("", cmp.Or(wording.Join(", ", counts...), "No changes"))
	return out.Flush()
}

func (e *Entry) health() string {
	switch {
	case (pair{e.Before, e.After}).healthChanged():
		return healthOf(e.Before) + " -> " + healthOf(e.After)
	case e.After != nil && e.After.Status.Unhealthy():
		return healthOf(e.After)
	default:
		return ""
	}
}

func (e *Entry) details(verbose bool) []string {
	mostStatusFields, longestValue := 3, 160
	if verbose {
		mostStatusFields, longestValue = len(e.Status), 1<<30
	} else if len(e.Spec) > 0 {
		mostStatusFields = 0
	}
	describe := func(f fields.Field) string {
		if f.Before != f.After {
			f.Before, f.After = wording.Shorten(f.Before, longestValue), wording.Shorten(f.After, longestValue)
		}
		return f.String()
	}
	var lines []string
	for _, field := range e.Spec {
		lines = append(lines, describe(field))
	}
	for _, folded := range slices.SortedFunc(maps.Keys(e.Folded), func(a, b Folded) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Event, b.Event))
	}) {
		lines = append(lines, wording.Count(e.Folded[folded], folded.Kind)+" "+folded.Event)
	}
	shown, more := wording.First(e.Status, mostStatusFields)
	for _, field := range shown {
		lines = append(lines, describe(field))
	}
	if more > 0 {
		lines = append(lines, "and "+wording.Count(more, wording.When(len(shown) > 0, "more ")+"status field")+" (--verbose)")
	}
	return lines
}
