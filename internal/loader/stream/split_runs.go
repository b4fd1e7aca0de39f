package stream

import (
	"bytes"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/loader/stream/parse"
)

// run is a guess: that a stretch of an indented JSON list holds nothing but sound items. With it the splitter need not
// look at the stretch, and a worker parses it. If the worker finds anything else, the stretch is put back unread.
type run struct {
	line int
	// separator follows each item, and ends in the indentation of the next.
	separator []byte
	refuted   bool
}

// flowRuns passes as many items as it can in runs. It begins and ends at the start of an item, in the same column.
func (s *splitter) flowRuns() {
	if s.line <= s.noRunsUntil || !s.has(batchBytes) {
		return
	}
	margin := strings.Repeat(" ", s.column)
	separator, boundary := []byte(",\n"+margin), []byte("\n"+margin+"},\n"+margin+"{")
	s.finish()
	for sound := true; sound && s.has(2*batchBytes); {
		at := bytes.Index(s.data[batchBytes:2*batchBytes], boundary)
		if at < 0 {
			break
		}
		end := batchBytes + at + len(boundary) - len("{")
		b := s.newBatch()
		b.text, b.run = append(b.text, s.data[:end]...), &run{line: s.line, separator: separator}
		s.advance(end)
		s.submit(b)
		sound = s.deliver(mostPending)
	}
	// Whatever stopped the runs lies before this line, so no text is guessed at twice.
	s.noRunsUntil = s.lineOf(min(len(s.data), 2*batchBytes))
	if !s.deliver(0) {
		s.putBack()
	}
}

// putBack returns the pending runs, of which the first was refuted, to the window.
func (s *splitter) putBack() {
	texts := make([][]byte, 0, len(s.pending)+1)
	for _, b := range s.pending {
		<-b.done
		texts = append(texts, b.text)
	}
	s.data, s.line, s.pending = slices.Concat(append(texts, s.data)...), s.pending[0].run.line, nil
}

// split parses a run's items, as flowItem would.
func (r *run) split(text []byte, parser *parse.Parser, take func(piece)) {
	for line := r.line; len(text) > 0; {
		doc, end, err := parser.JSON(text, line)
		if r.refuted = err != nil || text[0] != '{' || !bytes.HasPrefix(text[end:], r.separator); r.refuted {
			return
		}
		take(piece{role: item, form: flow, line: line, doc: doc, size: end})
		line += bytes.Count(text[:end], []byte{'\n'}) + 1
		text = text[end+len(r.separator):]
	}
}
