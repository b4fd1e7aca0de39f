package stream

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/condcheck/condcheck/internal/health"
)

// complaint is a problem, or text that was skipped, with what it shows about its stream.
type complaint struct {
	kind    health.ProblemType
	line    int
	message string
	shows   Content
}

// skippedText is the kind of a complaint that is no problem. Its message is the text.
const skippedText health.ProblemType = ""

// contentOf is for text that could not be parsed.
func contentOf(text []byte) Content {
	if mentionsType(text) {
		return Dump
	}
	return OtherData
}

// mostComplaints bounds the complaints of one class that a stream lists.
const mostComplaints = 50

type complaintClass struct {
	kind  health.ProblemType
	shows Content
}

// isAboutTheStream is true of a cause that holds for every line, and is said once.
func (c complaintClass) isAboutTheStream() bool {
	return c.kind != skippedText && (c.shows == Text || c.shows == Printout || c.shows == Disguised)
}

type complaints struct {
	listed []complaint
	counts map[complaintClass]int
}

func (cs *complaints) add(c complaint) {
	if cs.counts == nil {
		cs.counts = map[complaintClass]int{}
	}
	class := complaintClass{c.kind, c.shows}
	cs.counts[class]++
	if count := cs.counts[class]; count == 1 || count <= mostComplaints && !class.isAboutTheStream() {
		cs.listed = append(cs.listed, c)
	}
}

// report adds the complaints to a result, by line. Those about the stream as a whole come last.
func (cs *complaints) report(result *Result, source health.Source) {
	slices.SortStableFunc(cs.listed, func(a, b complaint) int {
		return cmp.Compare(cmp.Or(a.line, math.MaxInt), cmp.Or(b.line, math.MaxInt))
	})
	seen := map[complaintClass]int{}
	for _, c := range cs.listed {
		class := complaintClass{c.kind, c.shows}
		if seen[class]++; seen[class] == mostComplaints && cs.counts[class] > mostComplaints {
			c.message += fmt.Sprintf(" (%d more in this file are not listed)", cs.counts[class]-mostComplaints)
		}
		source.Line = c.line
		switch {
		case result.Content == Disguised && c.shows != Disguised:
			// The disguise is the cause of whatever else went wrong.
		case c.kind == skippedText:
			result.Skipped = append(result.Skipped, health.Skipped{Source: source, Reason: "is text outside any object", Text: c.message})
		default:
			result.Problems = append(result.Problems, health.Problem{Type: c.kind, Source: source, Message: c.message})
		}
	}
	// What lies around damage may be a piece of a Secret.
	if slices.ContainsFunc(result.Problems, func(p health.Problem) bool { return p.Type == health.Unreadable }) {
		result.Skipped = nil
	}
}
