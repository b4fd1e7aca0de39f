package main

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Between collections, garbage may pile up to the headroom, or to this percentage of a larger heap.
const (
	headroom   = 192 << 20
	leastShare = 35
)

// tuneGarbageCollector collects rarely while the heap is small, since evaluating policies makes little but garbage,
// and more often than Go would once it is large: a snapshot is mostly text, which is cheap to mark.
func tuneGarbageCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const smallestHeap = 16 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	percent := 0
	retune := func() {
		metrics.Read(live)
		if next := int(max(leastShare, 100*headroom/max(live[0].Value.Uint64(), smallestHeap))); next != percent {
			percent = next
			debug.SetGCPercent(percent)
		}
	}
	retune()
	// A percentage that suited a small heap must not outlast it, and a cleanup function can come a whole cycle late.
	go func() {
		for range time.Tick(50 * time.Millisecond) {
			retune()
		}
	}()
}
