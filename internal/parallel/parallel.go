// Package parallel spreads independent steps over the cores.
package parallel

import (
	"runtime"
	"sync"
)

// Each calls step for every index below count, and returns when all are done. Steps should cost about the same.
func Each(count int, step func(i int)) {
	const worthAGoroutine = 1024
	share := max(count/runtime.GOMAXPROCS(0)+1, worthAGoroutine)
	var workers sync.WaitGroup
	for start := 0; start < count; start += share {
		workers.Go(func() {
			for i := start; i < min(start+share, count); i++ {
				step(i)
			}
		})
	}
	workers.Wait()
}
