package stream

import (
	"strings"

	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/health"
)

// isMessage reports whether a line is from some program's standard error.
func isMessage(line []byte) bool { return errline.Classify(line) != errline.Plain }

// takeMessage notes the message on the line at offset, if there is one, and returns where it ends.
func (s *splitter) takeMessage(offset int) (next int, found bool) {
	kind := errline.Classify(s.head(offset))
	if kind == errline.Plain {
		return offset, false
	}
	line, next := s.lineAt(offset)
	if kind != errline.Warning {
		text := errline.Quote(string(line))
		c := complaint{health.Incomplete, s.lineOf(offset), "kubectl reported: " + text, unlessOtherText}
		if strings.HasPrefix(text, "Error from server (NotFound)") {
			c.kind = health.NotFound
		}
		if kind == errline.KubectlError {
			c.doubt = always
		}
		s.note(c)
	}
	if errline.OpensValue(line) {
		for hasAnyPrefix(s.head(next), "\t", " >") {
			_, next = s.lineAt(next)
		}
	}
	return next, true
}
