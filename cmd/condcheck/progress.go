package main

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"
)

// showProgress keeps one line up to date on a terminal, once a run has lasted long enough to need it.
// It returns the loader's callback, and a function that erases the line.
func showProgress(terminal io.Writer) (update func(bytesRead int64), stop func()) {
	const (
		patience = 500 * time.Millisecond
		refresh  = 200 * time.Millisecond
		erase    = "\r\x1b[K"
	)
	var read atomic.Int64
	stopped, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		for wait, shown := patience, int64(-1); ; wait = refresh {
			select {
			case <-stopped:
				if shown >= 0 {
					fmt.Fprint(terminal, erase)
				}
				return
			case <-time.After(wait):
				shown = read.Load()
				fmt.Fprintf(terminal, "%scondcheck: working, %d MB read", erase, shown/1e6)
			}
		}
	}()
	return read.Store, func() {
		close(stopped)
		<-done
	}
}
