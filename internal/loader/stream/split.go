package stream

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/logtail"
	"github.com/condcheck/condcheck/internal/loader/stream/parse"
)

const cutShort = "the input is cut short: "

// splitter finds the documents in a stream, and the items in its lists, without holding more than one at a time.
type splitter struct {
	window
	queue
	// parser reads JSON on the spot, since finding the end of a value costs nearly as much as parsing it.
	parser *parse.Parser
	// spare is memory for the text of a YAML document.
	spare []byte
	// documents is set once anything was found that speaks for itself.
	documents bool
	// firstText is the first line that is neither part of a document nor from standard error.
	firstText int
	// lastName is the last line that could come from `-o name`.
	lastName int
	// skipped counts the lines that were passed over, by what they show.
	skipped [Dump]int
	// noRunsUntil is the last line that must be read item by item.
	noRunsUntil int
}

func (s *splitter) run() {
	s.open()
	if s.has(0) && isBinary(s.data) {
		s.note(complaint{health.Unreadable, 0, notText, Text})
		return
	}
	for more := true; more && s.has(0); {
		more = s.step()
	}
	if s.broken() {
		s.note(s.readFailure())
	}
	if !s.documents && s.firstText > 0 {
		s.explainText()
	}
}

// step passes whatever begins here, and reports whether to go on.
func (s *splitter) step() bool {
	if hasPrefix(s.head(0), byteOrderMark) {
		s.data = s.data[len(byteOrderMark):]
		return true
	}
	if next, found := s.takeMessage(0); found {
		s.advance(next)
		return true
	}
	if s.atDescription() {
		// Nothing marks its end, and it prints the manifests in a ConfigMap from the first column.
		s.note(wrongOutput(s.line, "the output of `kubectl describe`"))
		return false
	}
	start := s.skipBlanks(0)
	flow := s.opensFlow(start)
	text := s.head(start)
	_, _, isKey := cutKey(text)
	switch {
	case len(text) > 1 && text[0] == '#' && text[1] >= '0' && text[1] <= '9' && hidesObject(text):
		s.text() // Docker's build log numbers its lines so.
	case isEmpty(text), hasAnyPrefix(text, "%YAML", "%TAG"):
		s.skipLine()
	case start == 0 && (startsWithToken(text, "---") || startsWithToken(text, "...")):
		s.marker()
	case hasPrefix(text, logtail.Start):
		s.advance(start)
		s.log()
	case flow:
		s.advance(start)
		s.flow()
	case start > indentOf(s.data):
		s.text() // YAML is never indented with tabs.
	case isDash(text):
		s.blockItems(start, start, nil)
		s.add(piece{role: listEnd, form: bare, line: s.line})
	case isKey:
		s.block(start)
	default:
		s.text()
	}
	return true
}

// marker passes `---`. A value in braces may follow on its line; anything else there is a heading or a tag.
func (s *splitter) marker() {
	if start := s.skipBlanks(len("---")); s.opensFlow(start) {
		s.advance(start)
		return
	}
	if line := s.head(0); !isEmpty(line[len("---"):]) {
		s.skip(s.line, line, Nothing)
	}
	s.skipLine()
}

// opensFlow tells a JSON array from a line such as "[INFO] done".
func (s *splitter) opensFlow(offset int) bool {
	switch s.peek(offset) {
	case '{':
		return true
	case '[':
		return bytes.IndexByte([]byte("{[]\"\n#\x00"), s.peek(s.skipBlanks(offset+1))) >= 0
	}
	return false
}

func (s *splitter) add(p piece) {
	s.documents = true
	s.queue.add(p)
}

func (s *splitter) note(c complaint) { s.add(piece{role: aside, complaint: &c}) }

func (s *splitter) readFailure() complaint {
	var problem health.Problem
	switch {
	case errors.Is(s.err, errWindowFull):
		return complaint{health.OverLimit, s.overflowLine, tooLarge(s.options.Limits, "; the rest was not read"), s.overflowShows}
	case errors.As(s.err, &problem):
		return complaint{problem.Type, 0, problem.Message, Dump}
	default:
		return complaint{health.Incomplete, s.line, cutShort + s.err.Error(), Dump}
	}
}

func tooLarge(limits Limits, consequence string) string {
	return fmt.Sprintf("an object is larger than the limit of %d bytes", limits.ObjectBytes) + consequence + health.RaiseLimit("object=SIZE")
}
