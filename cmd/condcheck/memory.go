package main

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"
)

// Between collections, garbage may pile up to the headroom, or to this percentage of a larger heap.
const (
	headroom   = 192 << 20
	leastShare = 35
)

// collector tunes the garbage collector. It collects rarely while the heap is small, since evaluating policies makes
// little but garbage, and more often than Go would once it is large: a snapshot is mostly text, which is cheap to mark.
// A nil collector leaves all as it is.
type collector struct {
	mutex sync.Mutex
	// expected is a size of the heap below which nothing is collected.
	expected uint64
	percent  uint64
}

// memory is set by main.
var memory *collector

// startCollector returns nil if the user has settings of their own.
func startCollector() *collector {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	c := &collector{}
	c.retune(0)
	// A percentage that suited a small heap must not outlast it, and a cleanup function can come a whole cycle late.
	go func() {
		for range time.Tick(50 * time.Millisecond) {
			c.retune(0)
		}
	}()
	return c
}

// retune also raises the expected size to this one.
func (c *collector) retune(expected uint64) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.expected = max(c.expected, expected)
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	if percent := growth(live[0].Value.Uint64(), c.expected); percent != c.percent {
		c.percent = percent
		debug.SetGCPercent(int(percent)) //nolint:gosec // It is at most some thousands.
	}
}

// growth is the percentage by which a heap may grow before the next collection.
func growth(live, expected uint64) uint64 {
	// Go takes the percentage of goMinimum where the heap is smaller.
	const goMinimum, smallHeap = 4 << 20, 16 << 20
	return max(leastShare, 100*headroom/max(live, smallHeap), 100*(max(expected, live)-live)/max(live, goMinimum))
}

// expect prepares the heap for large dumps. Nearly all that loading them allocates stays, so collecting would be in vain.
func (c *collector) expect(paths []string) {
	const large, largest = 64 << 20, 600 << 20
	var size int64
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			size += info.Size()
		}
	}
	if c != nil && size >= large {
		heap := uint64(min(2*size, largest))
		askForHugePages(heap)
		c.retune(heap)
	}
}
