package loader

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/phrase"
)

// mostNamed is how many files, or lines of text, a notice spells out.
const mostNamed = 4

// skippedNotices tells of the doubtful files, once for each reason, and quotes the text that was skipped within dumps.
func skippedNotices(skipped []health.Skipped) []string {
	var order []string
	var lines []health.Skipped
	files := map[string][]string{}
	for _, s := range skipped {
		if s.Text != "" {
			lines = append(lines, s)
		} else if s.Doubtful {
			if files[s.Reason] == nil {
				order = append(order, s.Reason)
			}
			files[s.Reason] = append(files[s.Reason], s.Source.Path())
		}
	}
	var notices []string
	for _, reason := range order {
		notices = append(notices, some(files[reason])+": "+reason)
	}
	if len(lines) == 0 {
		return notices
	}
	// Headings and warnings come last, since other text is more likely to be an error in words that are not known.
	slices.SortStableFunc(lines, func(a, b health.Skipped) int { return cmp.Compare(familiarity(a.Text), familiarity(b.Text)) })
	quotes := make([]string, len(lines))
	for i, line := range lines {
		quotes[i] = strconv.Quote(line.Text)
	}
	return append(notices, lines[0].Source.String()+": skipped text outside any object: "+some(slices.Compact(quotes)))
}

func familiarity(text string) int {
	if hasAnyPrefix([]byte(text), "==", "--", "**", "[", "Warning: ") {
		return 1
	}
	return 0
}

// some spells out as many names as fit on a line or two, and counts the rest.
func some(names []string) string {
	const longest = 160
	shown := min(len(names), mostNamed)
	for shown > 1 && len(strings.Join(names[:shown], ", ")) > longest {
		shown--
	}
	return phrase.FirstOf(strings.Join(names[:shown], ", "), len(names)-shown+1)
}
