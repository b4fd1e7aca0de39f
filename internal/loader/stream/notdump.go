package stream

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// isTableHeader recognises the first line of `kubectl get`.
func isTableHeader(line []byte) bool {
	if !hasAnyPrefix(line, "NAME", "LAST SEEN", "EVENT ") || bytes.ContainsAny(line, "abcdefghijklmnopqrstuvwxyz:") {
		return false
	}
	return contains(line, "  ") || contains(line, "\t")
}

var (
	// tableRow is a line of `kubectl get --no-headers`: a name, padded columns, and an age.
	tableRow = regexp.MustCompile(`^[a-z0-9][a-z0-9.:/-]*   (.* )?(\d+[smhdy])+( |$)`)
	// nameLine is a line of `kubectl get -o name`.
	nameLine = regexp.MustCompile(`^[a-z][a-z0-9.-]*/[a-z0-9][a-z0-9.:-]*$`)
	// prefixed finds the start of an object behind what a log puts before each line.
	prefixed = regexp.MustCompile(`^(.*?[^\s-])[ \t]+(?:(?:- )?"?apiVersion"?: "?[\w./-]+"?,?$|\{"apiVersion": ?"[\w./-]+", ?"items":)|` +
		`^(.*\d\d:\d\d\S*) \{"(?:apiVersion|kind)":`)
	clockTime = regexp.MustCompile(`\d\d:\d\d`)
)

// atDescription recognises the start of `kubectl describe`.
func (s *splitter) atDescription() bool {
	if !hasPrefix(s.head(0), "Name:") {
		return false
	}
	_, next := s.lineAt(0)
	return hasAnyPrefix(s.head(next), "Namespace:", "Labels:", "Roles:", "IsDefaultClass:", "Value:")
}

func wrongOutput(line int, what string) complaint {
	return complaint{health.Unreadable, line, "this is " + what + ", not the objects themselves; run `kubectl get KIND -A -o yaml` instead", Printout}
}

// text passes a line that begins no document: a heading between outputs, or something that is not a dump.
func (s *splitter) text() {
	line := s.head(0)
	isName := !contains(line, " ") && nameLine.Match(line)
	switch first := bytes.TrimSpace(line); {
	case isOtherEncoding(line):
		s.note(complaint{health.Unreadable, s.line, mixedEncodings, Text})
	case isTableHeader(line), contains(line, "   ") && tableRow.Match(line):
		s.note(wrongOutput(s.line, "a table from `kubectl get`"))
	case isName && s.lastName > 0 && s.lastName == s.line-1:
		s.note(wrongOutput(s.lastName, "a list of names from `kubectl get -o name`"))
	case hidesObject(line):
		s.note(hiddenObject(s.line, line))
	case hasAnyPrefix(first, "}", "]", ","), hasPrefix(first, `"`) && contains(first, `":`):
		s.note(complaint{health.Unreadable, s.line, "invalid JSON: this line is outside any value", OtherData})
	case string(first) == "null":
		s.note(complaint{health.Incomplete, s.line, "this is null, which jq and yq print when they are given no objects", SomeError})
	case !s.has(len(line)) && len(first) > 0 && hasPrefix([]byte("apiVersion"), string(first)):
		s.note(complaint{health.Incomplete, s.line, cutShort + "it ends at the start of an object", Text})
	default:
		s.heading(s.line, s.head(0))
	}
	if isName {
		s.lastName = s.line
	}
	s.skipLine()
}

// heading passes a line of text. One that is marked as a heading does not make a file hold anything.
func (s *splitter) heading(line int, text []byte) {
	if hasAnyPrefix(text, "==", "---") {
		s.skip(line, text, Nothing)
		return
	}
	if s.skip(line, text, Text); s.firstText == 0 {
		s.firstText = line
	}
}

// hidesObject finds the first key of an object in what would otherwise pass for a heading.
func hidesObject(line []byte) bool {
	return contains(line, "apiVersion: ") || contains(line, `"apiVersion":`) || contains(line, `\"apiVersion\":`)
}

const inString = "the objects are inside a JSON string; take them out with `jq -r`"

func hiddenObject(line int, text []byte) complaint {
	match := prefixed.FindSubmatch(bytes.TrimSpace(text))
	switch {
	case hasPrefix(text, `"`) && opensObject(strings.TrimLeft(string(text), `"`)):
		return complaint{health.Unreadable, line, inString, Disguised}
	case match == nil:
		return complaint{health.Unreadable, line, "an object seems to begin here, in quotes or behind a tab or other text", Text}
	case clockTime.Match(match[1]) || len(match[2]) > 0:
		return complaint{health.Unreadable, line, "each line begins with a time, as in a CI log; cut that off, or save the dump as a file of its own", Disguised}
	}
	return complaint{health.Unreadable, line, "each line begins with a prefix, as in a CI log; cut that off, or save the dump as a file of its own", Disguised}
}

func opensObject(text string) bool {
	return hasAnyPrefix([]byte(strings.TrimSpace(text)), "apiVersion:", "kind:", "items:", "- apiVersion:", "---", "{", "[")
}

// explainText is for a stream that held text and no document.
func (s *splitter) explainText() {
	if s.lastName == s.firstText {
		s.note(wrongOutput(s.firstText, "a name from `kubectl get -o name`"))
		return
	}
	s.note(complaint{health.Unreadable, s.firstText, "this is not YAML or JSON from Kubernetes; make a dump with `kubectl get KIND -A -o yaml`", Text})
}

const (
	notText        = "this is a binary file, or text in an encoding other than UTF-8 and UTF-16 with a byte order mark; save it as UTF-8"
	mixedEncodings = "the text goes on as binary data or in another encoding, as after PowerShell's `>>`; save each output in a file of its own"
)

// isBinary looks at the start of a stream. A dump with a stray NUL in it is damaged text.
func isBinary(start []byte) bool {
	start = start[:min(len(start), 1024)]
	return bytes.IndexByte(start, 0) >= 0 && !mentionsType(start)
}

// isOtherEncoding is true of UTF-16 that was read as UTF-8, and of "apiVersion" in UTF-8 that was read as UTF-16.
func isOtherEncoding(line []byte) bool {
	return bytes.IndexByte(line, 0) >= 0 || contains(line, "\u7061\u5669\u7265\u6973") || contains(line, "\u6970\u6556\u7372\u6f69")
}
