package main

import (
	"runtime"
	"syscall"
)

// askForHugePages covers the heap that compiling policies needs. Page faults are a quarter of a small run, and many
// systems give huge pages only on request. Go makes none, so this marks a block and frees it for the heap to reuse.
func askForHugePages() {
	const size = 24 << 20
	if syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) == nil {
		runtime.GC()
	}
}
