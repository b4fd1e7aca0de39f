package stream

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// message is what a line from kubectl's standard error means for the dump that it landed in.
type message int

const (
	noMessage message = iota
	remark
	failure
)

// classify looks at a line from its first column.
func classify(line []byte) message {
	line = undecorated(line)
	switch {
	case isKlog(line):
		if line[0] == 'F' {
			return failure
		}
		return remark
	case hasAnyPrefix(line, "Warning: ", "WARNING: ", "warning: ", "No resources found", "Flag --"):
		return remark
	case isOwnError(line), isShellError(line), hasAnyPrefix(line, "error: ", "Error: ", "ERROR: ", "panic: ", "fatal error: "):
		return failure
	}
	return noMessage
}

// isOwnError knows the errors that only kubectl words so.
func isOwnError(line []byte) bool {
	return hasAnyPrefix(line, "Error from server", "error: the server", "error: You must be logged in", "Error in configuration",
		"Unable to connect to the server", "The connection to the server", "Unexpected error when reading response body",
		"The request is invalid", "Please enter Username: ", "command terminated with exit code ")
}

// undecorated removes kubectl's colour, and the name that PowerShell puts before a program's standard error.
func undecorated(line []byte) []byte {
	if hasPrefix(line, "\x1b[") {
		for _, code := range [...]string{"\x1b[33;1m", "\x1b[31m", "\x1b[0m"} {
			line = bytes.ReplaceAll(line, []byte(code), nil)
		}
	}
	for _, name := range [...]string{"kubectl : ", "kubectl.exe : ", "oc : ", "oc.exe : "} {
		if hasPrefix(line, name) {
			return line[len(name):]
		}
	}
	return line
}

// isKlog recognises a line that begins like "I1225 11:45:24.052442".
func isKlog(line []byte) bool {
	const shape = "L0000 00:00:00."
	if len(line) < len(shape) || strings.IndexByte("IWEF", line[0]) < 0 {
		return false
	}
	for i := 1; i < len(shape); i++ {
		if c := line[i]; c != shape[i] && (shape[i] != '0' || c < '0' || c > '9') {
			return false
		}
	}
	return true
}

// shellError is how a shell or ssh says that a command did not start, or was killed.
var shellError = regexp.MustCompile(`^(Killed|Terminated|Segmentation fault|Aborted)(: \d+| \(core dumped\))?$` +
	`|^ssh: (connect to host|Could not resolve) ` +
	`|(: command not found|kubectl: not found)$` +
	`|^\S*sh: (command not found: |.*: (not found|No such file or directory|Permission denied)$)` +
	`|^\S+: line \d+: +\d+ (Killed|Terminated|Segmentation fault|Aborted)`)

func isShellError(line []byte) bool {
	// This keeps the pattern away from the lines of objects.
	return len(line) > 0 && strings.IndexByte(" \t#{[-", line[0]) < 0 &&
		(line[0] >= 'A' && line[0] <= 'Z' || contains(line, "sh: ") || contains(line, ": line ") || contains(line, "not found")) &&
		shellError.Match(line)
}

// takeMessage notes the message on the line at offset, if there is one, and returns where it ends.
func (s *splitter) takeMessage(offset int) (next int, found bool) {
	kind := classify(s.head(offset))
	if kind == noMessage {
		return offset, false
	}
	line, next := s.lineAt(offset)
	if kind == failure {
		text := quotable(string(undecorated(line)))
		problemType := health.Incomplete
		if strings.HasPrefix(text, "Error from server (NotFound)") {
			problemType = health.NotFound
		}
		c := complaint{problemType, s.lineOf(offset), "kubectl reported: " + text, unlessOtherText}
		if isOwnError(undecorated(line)) {
			c.doubt = always
		}
		s.note(c)
	}
	// klog writes a long value between "=<" and " >", on lines that begin with a tab.
	if isKlog(line) && bytes.HasSuffix(line, []byte("=<")) {
		for hasAnyPrefix(s.head(next), "\t", " >") {
			_, next = s.lineAt(next)
		}
	}
	return next, true
}

// quotable shortens an error from kubectl or the API server, and stops before any object that it quotes.
func quotable(text string) string {
	const longest = 500
	short := text[:min(len(text), longest)]
	for _, opener := range [...]string{`{"`, `{\"`, "map["} {
		short, _, _ = strings.Cut(short, opener)
	}
	if len(short) < len(text) {
		short += "..."
	}
	return strings.ToValidUTF8(strings.TrimSpace(short), "")
}
