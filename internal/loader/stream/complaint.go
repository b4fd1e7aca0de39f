package stream

import (
	"cmp"
	"math"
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

// mostComplaints bounds the complaints of one type and doubt that a stream lists.
const mostComplaints = 50

type complaintClass struct {
	kind  health.ProblemType
	doubt doubt
}

type complaints struct {
	listed []complaint
	counts map[complaintClass]int
}

func (cs *complaints) add(c complaint) {
	if cs.counts == nil {
		cs.counts = map[complaintClass]int{}
	}
	class := complaintClass{c.kind, c.doubt}
	cs.counts[class]++
	switch count := cs.counts[class]; {
	case count > mostComplaints:
		return
	case count == mostComplaints:
		c.message += " (further problems in this file are not listed)"
	}
	cs.listed = append(cs.listed, c)
}

// problems returns the complaints that count, by line. Those about the stream as a whole come last.
func (cs *complaints) problems(source health.Source, counts func(doubt) bool) []health.Problem {
	slices.SortStableFunc(cs.listed, func(a, b complaint) int {
		return cmp.Compare(cmp.Or(a.line, math.MaxInt), cmp.Or(b.line, math.MaxInt))
	})
	var problems []health.Problem
	for _, c := range cs.listed {
		if counts(c.doubt) {
			source.Line = c.line
			problems = append(problems, health.Problem{Type: c.kind, Source: source, Message: c.message})
		}
	}
	return problems
}
