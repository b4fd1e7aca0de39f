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
	"github.com/condcheck/condcheck/internal/loader/stream"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// logWindow is how much of the end of a log on disk is searched for its last lines.
const logWindow = 256 << 10

// readLog keeps the last lines of each container's log in a file.
func (l *loader) readLog(m *member, claim *layout.Claim, body contents) {
	last := logtail.Tail{Whole: l.logs.isWhole(claim.Pod)}
	log := snapshot.PodLog{
		Namespace: claim.Namespace, Pod: claim.Pod,
		Log: health.Log{Container: claim.Container, Previous: claim.Previous, Source: m.source},
	}
	var failure string
	finish := func() {
		if log.Lines = last.Take(); logtail.IsFailure(log.Lines) {
			failure = log.Lines[0]
		} else if len(log.Lines) > 0 {
			m.found.Logs = append(m.found.Logs, log)
		}
	}
	lines := bufio.NewReader(body.Reader)
	if body.file != nil && body.size > logWindow && !claim.Sectioned && !last.Whole {
		lines.Reset(io.NewSectionReader(body.file, body.size-logWindow, logWindow))
		_, _ = nextLine(lines, nil, false)
	}
	var line []byte
	for {
		var err error
		line, err = nextLine(lines, line[:0], last.Whole)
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
	if failure != "" && len(m.found.Logs)+len(m.found.Problems) == 0 {
		m.fail(health.Problem{Type: health.Incomplete, Message: "a log could not be fetched: " + failure})
		m.holds = stream.FailedDump
	}
}

// nextLine appends the next line. Of a long one it keeps only the start, unless the whole is asked for.
func nextLine(r *bufio.Reader, line []byte, whole bool) ([]byte, error) {
	piece, err := r.ReadSlice('\n')
	line = append(line, piece...)
	for errors.Is(err, bufio.ErrBufferFull) {
		if piece, err = r.ReadSlice('\n'); whole {
			line = append(line, piece...)
		}
	}
	return line, err
}
