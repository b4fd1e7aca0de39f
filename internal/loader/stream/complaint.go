package stream

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/condcheck/condcheck/internal/health"
)

// doubt says when a complaint is a problem. In a lenient stream that depends on what else the stream holds.
type doubt uint8

const (
	always doubt = iota
	// unlessOtherText is for an error from kubectl, which a log may hold too. It counts in a dump, or alone.
	unlessOtherText
	// ifDump counts if the stream holds Kubernetes objects.
	ifDump
	// ifStrict never counts in a lenient stream.
	ifStrict
)

// doubtAbout is for text that could not be read.
func doubtAbout(text []byte) doubt {
	if mentionsType(text) {
		return always
	}
	return ifDump
}

// complaint is what may become a problem.
type complaint struct {
	kind    health.ProblemType
	line    int
	message string
	doubt   doubt
}

// mostComplaints bounds the complaints of one type and doubt that a stream lists. The rest are counted.
const mostComplaints = 50

type complaintClass struct {
	kind  health.ProblemType
	doubt doubt
}

type complaints struct {
	listed []complaint
	counts map[complaintClass]int
	// summaries are the positions in listed of the complaints that stand for the rest of their class.
	summaries map[complaintClass]int
}

func (cs *complaints) add(c complaint) {
	if cs.counts == nil {
		cs.counts, cs.summaries = map[complaintClass]int{}, map[complaintClass]int{}
	}
	class := complaintClass{c.kind, c.doubt}
	cs.counts[class]++
	if cs.counts[class] <= mostComplaints+1 {
		cs.summaries[class] = len(cs.listed)
		cs.listed = append(cs.listed, c)
	}
}

// problems returns the complaints that count, by line. Those about the stream as a whole come last.
func (cs *complaints) problems(source health.Source, counts func(doubt) bool) []health.Problem {
	for class, count := range cs.counts {
		if count > mostComplaints+1 {
			cs.listed[cs.summaries[class]].message += fmt.Sprintf(" (and %d more problems further on)", count-mostComplaints-1)
		}
	}
	slices.SortStableFunc(cs.listed, func(a, b complaint) int { return cmp.Compare(uint(a.line-1), uint(b.line-1)) }) //nolint:gosec // Line 0 is meant to wrap.
	var problems []health.Problem
	for _, c := range cs.listed {
		if counts(c.doubt) {
			source.Line = c.line
			problems = append(problems, health.Problem{Type: c.kind, Source: source, Message: c.message})
		}
	}
	return problems
}
