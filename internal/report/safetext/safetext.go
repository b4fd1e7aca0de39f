// Package safetext makes text from a dump inert for terminals and CI logs, and leaves it readable.
package safetext

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line returns text as one line that can neither steer a terminal nor issue a command to a CI runner.
// Line breaks and tabs become spaces, and other invisible characters are spelled out, as in `\x1b`.
// A `::` inside a word, as in an ARN, is kept: runners only read it at the start of a line.
func Line(text string) string {
	return Disarm(Visible(text))
}

// Disarm breaks up the markers of CI commands in one line and leaves the rest, colours too, as it is.
// It is for a line put together from pieces, which may form a marker where they meet.
func Disarm(line string) string {
	if !strings.Contains(line, "::") && !strings.Contains(line, "##") {
		return line
	}
	var out strings.Builder
	indent := len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace))
	for i := range len(line) {
		out.WriteByte(line[i])
		if opensBracketCommand(line[i:]) || opensColonCommand(line, i, indent) {
			out.WriteByte(' ')
		}
	}
	return out.String()
}

// opensBracketCommand finds GitHub's `##[`, Azure's `##vso[` and TeamCity's `##teamcity[`, which work anywhere in a line.
func opensBracketCommand(rest string) bool {
	name, found := strings.CutPrefix(rest, "##")
	return found && strings.HasPrefix(strings.TrimLeftFunc(name, unicode.IsLetter), "[")
}

// opensColonCommand finds a `::` that starts the line, or a word that wrapping could bring to the start of one.
func opensColonCommand(line string, at, indent int) bool {
	name, found := strings.CutPrefix(line[at:], "::")
	if !found || at == indent {
		return found
	}
	before, _ := utf8.DecodeLastRuneInString(line[:at])
	after, _ := utf8.DecodeRuneInString(name)
	return unicode.IsSpace(before) && unicode.IsLetter(after)
}

// hidden reports whether a character controls or reorders text instead of showing.
func hidden(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7f
	}
	return unicode.In(r, unicode.Cc, unicode.Cf) || isBreak(r) || r == '\ufffe' || r == '\uffff'
}

func isBreak(r rune) bool {
	return r == '\n' || r == '\r' || r == '\t' || r == '\u2028' || r == '\u2029'
}

// Visible is Line without Disarm, for text that is escaped again before it can reach a log.
func Visible(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, hidden) {
		return text
	}
	var out strings.Builder
	afterBreak := false
	for _, r := range strings.TrimRightFunc(text, isBreak) {
		switch {
		case isBreak(r):
			if !afterBreak {
				out.WriteByte(' ')
			}
		case !hidden(r):
			out.WriteRune(r)
		case r <= 0xff:
			fmt.Fprintf(&out, `\x%02x`, r)
		default:
			fmt.Fprintf(&out, `\u%04x`, r)
		}
		afterBreak = isBreak(r)
	}
	return out.String()
}
