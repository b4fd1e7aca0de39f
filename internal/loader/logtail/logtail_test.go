package logtail_test

import (
	"slices"
	"testing"

	"github.com/condcheck/condcheck/internal/loader/logtail"
)

func TestALongTraceKeepsItsException(t *testing.T) {
	const exception, frame = "java.lang.IllegalStateException: no key", "\tat a.B.c(B.java:1)"
	var tail logtail.Tail
	tail.Push([]byte(exception))
	for range 3 * logtail.MostLines {
		tail.Push([]byte(frame))
	}
	tail.Push([]byte("stopped"))
	want := []string{exception, frame, frame, "\t... more frames", "stopped"}
	if got := tail.Take(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
