// Package errline recognises the lines that kubectl, and the programs around it, write to standard error.
package errline

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/mask"
)

// Kind is what a line says about the command that wrote it. A later kind is a surer sign of failure.
type Kind int

// The kinds of line.
const (
	Plain Kind = iota
	// Warning is chatter that a command writes although it works.
	Warning
	// Suspect has the words of a failure, such as "unable to", in no form that is known.
	Suspect
	// Error has the form in which some program reports a failure.
	Error
	// KubectlError is worded as no other program words it, so it shows that a dump was asked for.
	KubectlError
)

// Classify looks at a line from its first column. Indented lines and those of YAML and JSON are Plain.
func Classify(line []byte) Kind {
	line = bytes.TrimRight(undecorated(line), " \t\r\n")
	switch {
	case isData(line):
		return Plain
	case isKlog(line) && line[0] == 'F':
		return Error
	case isKlog(line):
		return Warning
	case hasAnyPrefix(line, kubectlErrors):
		return KubectlError
	}
	text := strings.ToLower(string(line))
	switch {
	case containsAny(text, truncations):
		return Error
	case hasAnyPrefix(text, warnings) || containsAny(text, remarks) && !hasAnyPrefix(text, errorMarks):
		return Warning
	case isHeading(text):
		return Plain
	case hasAnyPrefix(text, errorMarks) || hasErrorForm(text):
		return Error
	case containsAny(text, failurePhrases):
		return Suspect
	}
	return Plain
}

// Quote makes a line fit for a report: without colour or credentials, and ending before any object that it holds.
func Quote(line string) string {
	const longest = 500
	text := mask.Text(string(undecorated([]byte(line))))
	short := text[:min(len(text), longest)]
	for _, opener := range [...]string{`{"`, `{\"`, "map["} {
		short, _, _ = strings.Cut(short, opener)
	}
	if len(short) < len(text) {
		short += "..."
	}
	return strings.ToValidUTF8(strings.TrimSpace(short), "")
}

var colour = regexp.MustCompile(`\x1b\[[0-9;]*[mK]`)

// undecorated removes colour, and the name that PowerShell puts before a program's standard error.
func undecorated(line []byte) []byte {
	if len(line) > 0 && line[0] != ' ' && bytes.IndexByte(line, '\x1b') >= 0 {
		line = colour.ReplaceAll(line, nil)
	}
	for _, name := range [...]string{"kubectl : ", "kubectl.exe : ", "oc : ", "oc.exe : "} {
		if hasPrefix(line, name) {
			return line[len(name):]
		}
	}
	return line
}

// isData is true of the lines of objects. An Event or a Status has free text in its first column.
func isData(line []byte) bool {
	if len(line) == 0 || strings.IndexByte(" \t{}]\"", line[0]) >= 0 {
		return true
	}
	return hasAnyPrefix(line, dataPrefixes) || line[0] == '#' && !hasPrefix(line, "##[")
}

// isHeading knows what scripts echo between outputs, which may well speak of pods that failed.
func isHeading(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	last := text[strings.LastIndexByte(text, ' ')+1:]
	announces := first != text && !strings.Contains(text, ": ") && (strings.HasSuffix(first, "ing") ||
		strings.HasSuffix(text, ":") && !containsAny(text, prompts) ||
		strings.Count(text, " ") < 3 && slices.Contains(subjects, last) && first != "cannot")
	return announces && !hasAnyPrefix(text, errorMarks) || hasAnyPrefix(text, headingMarks)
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

// OpensValue reports whether a klog line goes on below, on lines that begin with a tab and end with " >".
func OpensValue(line []byte) bool { return isKlog(line) && bytes.HasSuffix(line, []byte("=<")) }

func hasPrefix[T string | []byte](text T, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

func hasAnyPrefix[T string | []byte](text T, prefixes []string) bool {
	for _, prefix := range prefixes {
		if hasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func containsAny(text string, parts []string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}
