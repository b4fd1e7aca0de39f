package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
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
	var retune func(struct{})
	retune = func(struct{}) {
		metrics.Read(live)
		debug.SetGCPercent(int(max(leastShare, 100*headroom/max(live[0].Value.Uint64(), smallestHeap))))
		// The next collection frees this, and so calls retune again.
		runtime.AddCleanup(new([32]byte), retune, struct{}{})
	}
	retune(struct{}{})
}
