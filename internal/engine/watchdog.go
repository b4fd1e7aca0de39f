package engine

import (
	"context"
	"sync/atomic"
	"time"
)

// watchdog is a topdown.Cancel that one timer serves for all of a worker's evaluations.
type watchdog struct {
	limit            time.Duration
	timer            *time.Timer
	unwatch          func() bool
	expired, stopped atomic.Bool
}

func newWatchdog(ctx context.Context, limit time.Duration) *watchdog {
	w := &watchdog{limit: limit}
	w.timer = time.AfterFunc(limit, w.Cancel)
	w.unwatch = context.AfterFunc(ctx, func() { w.stopped.Store(true) })
	return w
}

// restart gives the next evaluation the whole limit.
func (w *watchdog) restart() {
	w.timer.Reset(w.limit)
	w.expired.Store(false)
}

func (w *watchdog) close() {
	w.unwatch()
	w.timer.Stop()
}

func (w *watchdog) Cancel()         { w.expired.Store(true) }
func (w *watchdog) Cancelled() bool { return w.expired.Load() || w.stopped.Load() }
