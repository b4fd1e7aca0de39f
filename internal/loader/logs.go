package loader

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/loader/logtail"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// logWindow is how much of the end of a log on disk is searched for its last lines.
const logWindow = 256 << 10

// readLog keeps the last lines of each container's log in a file.
func (l *loader) readLog(m *member, claim *layout.Claim, body contents) {
	var last logtail.Tail
	log := snapshot.PodLog{
		Namespace: claim.Namespace, Pod: claim.Pod,
		Log: health.Log{Container: claim.Container, Previous: claim.Previous, Source: m.source},
	}
	finish := func() {
		if log.Lines = last.Take(); len(log.Lines) > 0 {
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
		if started, found := bytes.CutPrefix(line, []byte(logtail.Start)); found && claim.Sectioned {
			finish()
			log.Container, _, _ = strings.Cut(string(started), " ")
		} else if before, _, found := bytes.Cut(line, []byte(logtail.End)); found && claim.Sectioned {
			last.Push(before)
		} else {
			last.Push(line)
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
