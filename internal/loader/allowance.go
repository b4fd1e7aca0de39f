package loader

import (
	"sync/atomic"

	"github.com/condcheck/condcheck/internal/health"
)

// allowance is what is left of one limit. It is safe for concurrent use.
type allowance struct {
	limit int64
	spent atomic.Int64
	// passed stays set, although objects that are dropped are given back.
	passed  atomic.Bool
	refusal health.Problem
}

func newAllowance(limit int64, excess, setting string) *allowance {
	return &allowance{limit: limit, refusal: health.Problem{Type: health.OverLimit, Message: excess + health.RaiseLimit(setting)}}
}

func (a *allowance) spend(amount int64) error { return a.admit(a.spent.Add(amount)) }

// admit refuses at once, and for good, what is declared to be larger than the whole limit.
func (a *allowance) admit(size int64) error {
	if size > a.limit {
		a.passed.Store(true)
	}
	if a.exceeded() {
		return a.refusal
	}
	return nil
}

func (a *allowance) exceeded() bool { return a.passed.Load() }

// budget is shared by an archive and all that is nested in it.
type budget struct {
	expanded, members *allowance
	// depth counts the archives and compressions around the file being read.
	depth int
}

// maxArchiveDepth is twice what a tar.gz within a zip within a CI artifact needs.
const maxArchiveDepth = 8

// refusal returns the limit that was passed, if any.
func (b *budget) refusal() error {
	switch {
	case b.members.exceeded():
		return b.members.refusal
	case b.expanded.exceeded():
		return b.expanded.refusal
	default:
		return nil
	}
}
