// Package logtail keeps the end of a container's log.
package logtail

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/condcheck/condcheck/internal/logline"
)

// The markers that kubectl cluster-info dump puts around a log. Both go on: "C of pod NS/P ====".
const (
	Start = "==== START logs for container "
	End   = "==== END logs for container "
)

// MostLines is how many lines of a log are kept: enough for policies to find the error above a trace.
const MostLines = 100

const (
	longestLine = 500
	// mostFrames is how much of a stack trace is kept. A whole one would push out the exception that it belongs to.
	mostFrames = 2
)

// Tail is a ring of the last lines that are not blank.
type Tail struct {
	// Whole keeps every line as it is instead.
	Whole bool
	whole []string
	lines [MostLines][]byte
	count int
	// frames counts the stack frames since the last line that was none.
	frames int
}

// Push adds a line.
func (t *Tail) Push(line []byte) {
	if t.Whole {
		t.whole = append(t.whole, string(bytes.TrimRight(line, "\r\n\x00")))
		return
	}
	if line = bytes.TrimRight(line, " \t\r\n\x00"); len(line) == 0 {
		return
	}
	if t.frames++; !logline.IsFrame(line) {
		t.frames = 0
	}
	if t.frames > mostFrames+1 {
		return
	}
	if t.frames > mostFrames {
		line = []byte("\t... more frames")
	}
	slot := &t.lines[t.count%MostLines]
	*slot = append((*slot)[:0], line[:min(len(line), longestLine+1)]...)
	t.count++
}

// Take returns the lines, and starts afresh.
func (t *Tail) Take() []string {
	lines := t.whole
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	for i := max(0, t.count-MostLines); i < t.count; i++ {
		lines = append(lines, Shorten(string(t.lines[i%MostLines]), longestLine))
	}
	t.whole, t.count, t.frames = nil, 0, 0
	return lines
}

// IsFailure reports whether a log is only kubectl's word that it could not fetch the log.
func IsFailure(lines []string) bool {
	return len(lines) > 0 && len(lines) <= 2 && notFetched.MatchString(lines[0])
}

// notFetched leaves kubectl's other errors alone, since a container may run kubectl itself.
var notFetched = regexp.MustCompile(`^(Request log error: |unable to retrieve container logs for |error: a container name must be specified|` +
	`Error from server \(BadRequest\): (previous terminated )?container "|Error from server.*/containerLogs/)`)

// Shorten cuts text to a length in bytes, and makes it valid UTF-8.
func Shorten(text string, length int) string {
	if len(text) > length {
		return strings.ToValidUTF8(text[:length], "") + "…"
	}
	return strings.ToValidUTF8(text, "\ufffd")
}
