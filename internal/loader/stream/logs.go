package stream

import (
	"bytes"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/logtail"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// log passes one container's log, whatever it holds, and keeps its end.
func (s *splitter) log() {
	subject := strings.TrimSpace(string(s.head(0)[len(logtail.Start):]))
	container, pod, _ := strings.Cut(strings.TrimSuffix(subject, " ===="), " of pod ")
	log := snapshot.PodLog{Log: health.Log{Container: container, Source: s.assembler.source(s.line)}}
	log.Namespace, log.Pod, _ = strings.Cut(pod, "/")
	start, marker := s.line, []byte(logtail.End+subject)
	s.skipLine()
	last := logtail.Tail{Whole: s.options.WholeLogsOf != "" && strings.HasPrefix(log.Pod, s.options.WholeLogsOf)}
	for ended := false; !ended; {
		line, next := s.lineAt(0)
		if next == 0 {
			s.note(complaint{health.Incomplete, start, cutShort + "the log that begins here has no END marker", Dump})
			break
		}
		// The marker lands in mid-line after a log with no final line feed.
		line, ended = bytes.CutSuffix(line, marker)
		last.Push(line)
		s.advance(next)
	}
	if log.Lines = last.Take(); logtail.IsFailure(log.Lines) {
		s.skip(start+1, []byte(log.Lines[0]), Nothing)
	} else if len(log.Lines) > 0 {
		s.assembler.result.Logs = append(s.assembler.result.Logs, log)
	}
}
