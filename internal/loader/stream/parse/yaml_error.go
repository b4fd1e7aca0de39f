package parse

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"

	yamlv2 "go.yaml.in/yaml/v2"
)

const unclosedQuote = "a quoted string is never closed"

// Unclosed reports whether the text ended within quotes, as it does when it is cut or a quote is missing.
func (e *Error) Unclosed() bool { return strings.HasSuffix(e.Message, unclosedQuote) }

// explain turns the library's error about text, which begins on line first, into one with the line of the fault.
func explain(err error, text []byte, first int) *Error {
	line, message := splitError(err)
	cause := Syntax
	switch {
	case strings.HasPrefix(message, "unknown anchor"):
		// The name is left out: it may be a password that begins with an asterisk.
		name := strings.TrimSuffix(strings.TrimPrefix(message, "unknown anchor '"), "' referenced")
		line = lineOf(text, bytes.Index(text, []byte("*"+name)))
		cause, message = NeedsScope, "an alias refers to no anchor; quote a value that begins with *"
	case strings.HasPrefix(message, "exceeded max depth"):
		cause, message = OverLimit, "values nest too deeply"
	case strings.HasPrefix(message, "control characters"):
		line = lineOf(text, bytes.IndexFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }))
	case strings.HasPrefix(message, "found unexpected end of stream"):
		message = unclosedQuote
	case strings.HasPrefix(message, "found a tab"), strings.HasPrefix(message, "found unknown escape"):
		line = lineOfFault(text, message, line)
	case isGrammarError(message):
		line = lineOfFault(text, message, line) + 1
		message += "; check the indentation and the quotes"
	case strings.HasPrefix(message, "mapping values are not allowed"):
		message += "; check the indentation, and quote a value that holds a colon"
	}
	lines := lineOf(text, len(bytes.TrimRight(text, "\n")))
	return &Error{Cause: cause, Line: first - 1 + max(min(line, lines), 2), Message: "invalid YAML: " + message}
}

func splitError(err error) (line int, message string) {
	message = strings.TrimPrefix(err.Error(), "yaml: ")
	if rest, found := strings.CutPrefix(message, "line "); found {
		number, cause, _ := strings.Cut(rest, ": ")
		if line, err := strconv.Atoi(number); err == nil {
			return line, cause
		}
	}
	return 0, message
}

func lineOf(text []byte, at int) int { return 1 + bytes.Count(text[:max(at, 0)], []byte("\n")) }

// isGrammarError knows the errors for which the library counts lines from 0.
func isGrammarError(message string) bool {
	expected, found := strings.CutPrefix(message, "did not find expected ")
	return found && (expected == "key" || expected == "node content" || expected == "'-' indicator" ||
		expected == "<document start>" || strings.HasPrefix(expected, "',' or"))
}

// lineOfFault asks version 2 of the library, which names the fault's line. Version 3 names the first line of
// the enclosing value, which may be hundreds of lines away.
func lineOfFault(text []byte, fault string, fallback int) int {
	if err := yamlv2.Unmarshal(text, &unread{}); err != nil {
		if line, message := splitError(err); message == fault {
			return line
		}
	}
	return fallback
}

// unread keeps the library from decoding what it has parsed.
type unread struct{}

func (*unread) UnmarshalYAML(func(any) error) error { return nil }
