package engine

import (
	"context"
	"fmt"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const (
	// ticksAllowed divides the time limit. A paused or starved process misses ticks, so that time does not count.
	ticksAllowed = 50
	// mostGrowth is how much memory one evaluation may keep.
	mostGrowth = 256 << 20
)

// watchdog is a topdown.Cancel that stops an endless rule. One ticker serves all of a worker's evaluations.
type watchdog struct {
	// evaluation is the number of the running one, and overrun that of the last to pass a limit.
	evaluation, overrun atomic.Int64
	cause               atomic.Pointer[string]
	stopped             atomic.Bool
}

// newWatchdog watches until ctx ends, and then stops every evaluation.
func newWatchdog(ctx context.Context, limit time.Duration) *watchdog {
	w := &watchdog{}
	w.overrun.Store(-1)
	go w.watch(ctx, limit)
	return w
}

func (w *watchdog) watch(ctx context.Context, limit time.Duration) {
	const shortestTick, longestTick = time.Millisecond, 100 * time.Millisecond
	tick := min(max(limit/ticksAllowed, shortestTick), longestTick)
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	defer w.stopped.Store(true)
	var watched int64
	var spent time.Duration
	var heapBefore uint64
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
		metrics.Read(heap)
		if current := w.evaluation.Load(); current != watched {
			watched, spent, heapBefore = current, 0, max(heap[0].Value.Uint64(), heap[1].Value.Uint64())
		} else if spent += tick; spent >= limit {
			w.stop(watched, fmt.Sprintf("the policy did not finish within its time limit of %s", limit))
		} else if heap[1].Value.Uint64() > heapBefore+mostGrowth {
			w.stop(watched, fmt.Sprintf("the policy did not finish within its memory limit of %d MiB", mostGrowth>>20))
		}
	}
}

func (w *watchdog) stop(evaluation int64, cause string) {
	w.cause.Store(&cause)
	w.overrun.Store(evaluation)
}

// restart gives the next evaluation the whole limit.
func (w *watchdog) restart() { w.evaluation.Add(1) }

func (w *watchdog) overran() bool { return w.overrun.Load() == w.evaluation.Load() }

func (w *watchdog) Cancel()         { w.stopped.Store(true) }
func (w *watchdog) Cancelled() bool { return w.overran() || w.stopped.Load() }
