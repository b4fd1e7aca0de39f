package stream

import (
	"slices"

	"github.com/condcheck/condcheck/internal/snapshot"
)

// held measures what a stream keeps in memory, so that the copies of a long watch are dropped as they are read.
type held struct {
	// fresh is the memory taken since the last sweep, and kept what was left after it.
	fresh, kept int
	// counted is how many objects Options.Count has been told of.
	counted int
}

const (
	// objectOverhead is about what an object takes beside its body.
	objectOverhead = 500
	// A sweep comes when the memory has grown fourfold, within these bounds, so that all sweeps cost little more than one.
	leastSweep, mostSweep = 16 << 20, 256 << 20
)

// grow accounts for a piece that has been taken in.
func (a *assembler) grow(size int) {
	if a.held.fresh += size + objectOverhead; a.held.fresh > min(max(3*a.held.kept, leastSweep), mostSweep) {
		a.sweep()
	}
}

func (a *assembler) sweep() {
	had := len(a.result.Objects) + len(a.open)
	superseded := snapshot.Superseded(a.result.Objects)
	a.result.Objects = slices.DeleteFunc(a.result.Objects, func(object *snapshot.Object) bool { return superseded[object] })

	var items []*snapshot.Object
	for _, item := range a.open {
		if item.object != nil {
			items = append(items, item.object)
		}
	}
	superseded = snapshot.Superseded(items)
	a.open = slices.DeleteFunc(a.open, func(item openItem) bool { return superseded[item.object] })

	left := len(a.result.Objects) + len(a.open)
	a.held.kept, a.held.fresh = (a.held.kept+a.held.fresh)/max(had, 1)*left, 0
	a.count()
}

func (a *assembler) count() {
	if now := len(a.result.Objects) + len(a.open); a.options.Count != nil {
		a.options.Count(now - a.held.counted)
		a.held.counted = now
	}
}
