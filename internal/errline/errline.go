// Package errline recognises the lines that kubectl, and the programs around it, write to standard error.
package errline

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"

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
	case hasAnyPrefix(line, kubectlErrors), bytes.Contains(line, []byte(" Error from server (")):
		return KubectlError
	}
	text := strings.ToLower(string(line))
	switch {
	case isTruncation(text), isPrompt(text):
		return Error
	case isSetting(line):
		return Plain
	case hasAnyPrefix(text, warnings) || containsAny(text, remarks) && !hasAnyPrefix(text, errorMarks):
		return Warning
	case isHeading(text):
		return Plain
	case hasAnyPrefix(text, errorMarks) || hasErrorForm(text):
		return Error
	case containsAny(withoutNames(text), failurePhrases):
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

// colour matches the sequences that set a colour or a character set, or move the cursor.
var colour = regexp.MustCompile(`\x1b(\[[0-9;?]*[A-Za-z]|\(B)`)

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

// isSetting is true of "sudo: false" and "errorText: not found". No program has such a name, or says so little.
func isSetting(line []byte) bool {
	key, value, _ := strings.Cut(string(line), ": ")
	isCamelCase := key != "" && unicode.IsLower(rune(key[0])) && strings.ContainsFunc(key, unicode.IsUpper)
	return value != "" && !strings.ContainsAny(key, " /@:") && (isCamelCase || slices.Contains(settings, value))
}

// isHeading knows what scripts echo between outputs, which may well speak of pods that failed.
func isHeading(text string) bool {
	words := strings.Fields(text)
	if hasAnyPrefix(text, headingMarks) || len(words) < 2 || strings.Contains(text, ": ") {
		return hasAnyPrefix(text, headingMarks)
	}
	describes := false
	for i, word := range words[:min(len(words), 4)] {
		// "Pods that failed to start" and "Unreachable nodes", but not "failed to list pods".
		describes = describes || slices.Contains(subjects, word) && !containsAny(strings.Join(words[:i], " ")+" ", refusals) &&
			(i == len(words)-1 || slices.Contains(qualifiers, words[i+1]))
	}
	announces := strings.HasSuffix(words[0], "ing") || strings.HasSuffix(text, ":") && !strings.Contains(text, "not found,")
	return (describes || announces) && !hasAnyPrefix(text, errorMarks)
}

// withoutNames leaves out words such as "access-denied-page", which name something and say nothing.
func withoutNames(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(text, " "), func(word string) bool {
		return strings.Contains(strings.TrimFunc(word, unicode.IsPunct), "-") && !strings.ContainsAny(word, ":=")
	}), " ")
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
