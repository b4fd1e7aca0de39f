package loader

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/snapshot"
)

const (
	maxLogLines      = 20
	maxLogLineLength = 500
	// logWindow is how much of the end of a log on disk is searched for its last lines.
	logWindow = 256 << 10
)

// readLog keeps the last lines of each container's log in a file.
func (l *loader) readLog(m *member, claim *layout.Claim, body contents) {
	var last tail
	log := snapshot.PodLog{
		Namespace: claim.Namespace, Pod: claim.Pod,
		Log: health.Log{Container: claim.Container, Previous: claim.Previous, Source: m.source},
	}
	finish := func() {
		if log.Lines = last.take(); len(log.Lines) > 0 {
			m.found.Logs = append(m.found.Logs, log)
		}
	}
	lines := bufio.NewReader(body.Reader)
	if body.file != nil && body.size > logWindow && !claim.Sectioned {
		lines.Reset(io.NewSectionReader(body.file, body.size-logWindow, logWindow))
		_, _ = nextLine(lines, nil)
	}
	var line []byte
	for {
		var err error
		line, err = nextLine(lines, line[:0])
		if started, found := bytes.CutPrefix(line, []byte("==== START logs for container ")); found && claim.Sectioned {
			finish()
			log.Container, _, _ = strings.Cut(string(started), " ")
		} else if before, _, found := bytes.Cut(line, []byte("==== END logs for container ")); found && claim.Sectioned {
			last.push(before)
		} else {
			last.push(line)
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				m.fail(err)
			}
			break
		}
	}
	finish()
	l.logs.keep(m.found.Logs)
}

// nextLine appends the start of the next line, and passes over the rest of a long one.
func nextLine(r *bufio.Reader, line []byte) ([]byte, error) {
	start, err := r.ReadSlice('\n')
	line = append(line, start...)
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = r.ReadSlice('\n')
	}
	return line, err
}

// tail is a ring of the last lines that are not blank.
type tail struct {
	lines [maxLogLines][]byte
	count int
}

func (t *tail) push(line []byte) {
	if line = bytes.TrimRight(line, " \t\r\n\x00"); len(line) > 0 {
		slot := &t.lines[t.count%maxLogLines]
		*slot = append((*slot)[:0], line[:min(len(line), maxLogLineLength+1)]...)
		t.count++
	}
}

func (t *tail) take() []string {
	var lines []string
	for i := max(0, t.count-maxLogLines); i < t.count; i++ {
		lines = append(lines, shorten(string(t.lines[i%maxLogLines]), maxLogLineLength))
	}
	t.count = 0
	return lines
}

func shorten(text string, length int) string {
	if len(text) > length {
		return strings.ToValidUTF8(text[:length], "") + "…"
	}
	return strings.ToValidUTF8(text, "\ufffd")
}
