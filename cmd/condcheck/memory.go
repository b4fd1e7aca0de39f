package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is how much garbage may pile up between collections, at the least.
const headroom = 256 << 20

// tuneGarbageCollector collects rarely while the heap is small, since evaluating policies makes little but garbage.
// Once the live heap is as large as the headroom, this is Go's default.
func tuneGarbageCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const smallestHeap = 16 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	var retune func(struct{})
	retune = func(struct{}) {
		metrics.Read(live)
		debug.SetGCPercent(int(max(100, 100*headroom/max(live[0].Value.Uint64(), smallestHeap))))
		// The next collection frees this, and so calls retune again.
		runtime.AddCleanup(new([32]byte), retune, struct{}{})
	}
	retune(struct{}{})
}
