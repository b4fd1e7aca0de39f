package stream

import (
	"bytes"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// The markers of kubectl cluster-info dump go on: "C of pod NS/P ====".
const (
	logStart = "==== START logs for container "
	logEnd   = "==== END logs for container "

	keptLogLines   = 20
	longestLogLine = 2000
)

// log passes one container's log, whatever it holds, and keeps its end.
func (s *splitter) log() {
	subject := strings.TrimSpace(string(s.head(0)[len(logStart):]))
	container, pod, _ := strings.Cut(strings.TrimSuffix(subject, " ===="), " of pod ")
	log := snapshot.PodLog{Log: health.Log{Container: container, Source: s.assembler.source(s.line + 1)}}
	log.Namespace, log.Pod, _ = strings.Cut(pod, "/")
	start, marker := s.line, []byte(logEnd+subject)
	s.skipLine()
	for ended := false; !ended; {
		line, next := s.lineAt(0)
		if next == 0 {
			s.note(complaint{health.Incomplete, start, cutShort + "the log that begins here has no END marker", always})
			break
		}
		// The marker lands in mid-line after a log with no final line feed.
		if line, ended = bytes.CutSuffix(line, marker); !ended || len(line) > 0 {
			if len(log.Lines) == keptLogLines {
				log.Lines = append(log.Lines[:0], log.Lines[1:]...)
				log.Source.Line++
			}
			log.Lines = append(log.Lines, strings.ToValidUTF8(string(line[:min(len(line), longestLogLine)]), "\ufffd"))
		}
		s.advance(next)
	}
	// kubectl writes its own failure to fetch a log in the log's place.
	if len(log.Lines) > 0 && !strings.HasPrefix(log.Lines[0], "Request log error: ") {
		s.assembler.result.Logs = append(s.assembler.result.Logs, log)
	}
}
