package stream

import (
	"regexp"
	"strings"

	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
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
	if kind == errline.Warning {
		s.documents = s.documents || hasPrefix(line, "No resources found")
		s.skip(s.lineOf(offset), line, Nothing)
	} else {
		s.note(failure(s.lineOf(offset), errline.Quote(string(line)), kind))
	}
	if errline.OpensValue(line) {
		for hasAnyPrefix(s.head(next), "\t", " >") {
			_, next = s.lineAt(next)
		}
	}
	return next, true
}

func failure(line int, text string, kind errline.Kind) complaint {
	switch {
	case strings.HasPrefix(text, "Error from server (NotFound)"):
		return complaint{health.NotFound, line, "kubectl reported: " + text, FailedDump}
	case kind == errline.KubectlError:
		return complaint{health.Incomplete, line, "kubectl reported: " + text, FailedDump}
	case strings.HasPrefix(text, "error: "):
		return complaint{health.Incomplete, line, "kubectl reported: " + text, SomeError}
	case strings.HasPrefix(text, "version https://git-lfs."):
		return complaint{health.Incomplete, line, "this is a Git LFS pointer, not the file itself; run `git lfs pull`", SomeError}
	}
	return complaint{health.Incomplete, line, "a command reported: " + text, SomeError}
}

// encoded matches what may be a value that has come loose from a Secret.
var encoded = regexp.MustCompile(`[A-Za-z0-9+/]{40,}=*|[A-Za-z0-9+/]{6,}==?(\s|$)`)

// skip quotes a line that is passed over.
func (s *splitter) skip(line int, text []byte, shows Content) {
	// Only the count is kept of more than are listed, which spares a long text the quoting.
	quoted := "..."
	if s.skipped[shows]++; s.skipped[shows] <= mostComplaints {
		quoted = encoded.ReplaceAllString(errline.Quote(string(text)), mask.Hidden)
	}
	if quoted != "" {
		s.queue.add(piece{role: aside, complaint: &complaint{skippedText, line, quoted, shows}})
	}
}
