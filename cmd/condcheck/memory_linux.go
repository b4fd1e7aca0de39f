package main

import (
	"runtime"
	"syscall"
)

// askForHugePages spares a large heap its page faults, which are a tenth of a run. Many systems give huge pages only on
// request, and Go makes none, so this marks an untouched block and frees it for the heap to reuse.
func askForHugePages(size uint64) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // A system without them refuses, which does no harm.
	runtime.GC()
}
