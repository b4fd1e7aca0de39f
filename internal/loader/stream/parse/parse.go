// Package parse turns the text of one JSON or YAML value into a document with source lines.
// It leaves out the bulky fields that nothing reads, and its errors never quote the text.
package parse

import (
	"fmt"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
)

// Cause classifies an Error.
type Cause int

// The causes of an Error.
const (
	// Syntax is text that is not JSON or YAML.
	Syntax Cause = iota
	// Cut is text that ends before the value does.
	Cut
	// OverLimit is a value that nests too deeply, or whose aliases expand too far.
	OverLimit
	// NeedsScope is YAML with anchors or aliases, which was parsed without a Scope.
	NeedsScope
)

// Error says why a text gave no document.
type Error struct {
	Cause   Cause
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Parser holds memory that is reused from text to text. It serves one goroutine at a time.
type Parser struct {
	// MaxDepth bounds how deeply maps and lists nest.
	MaxDepth int

	out     document.Builder
	keys    keyStack
	scratch []byte
}

func (p *Parser) reset() {
	p.out.Reset()
	p.keys.spans = p.keys.spans[:0]
}

func (p *Parser) put(c byte) { p.out.JSON = append(p.out.JSON, c) }

func (p *Parser) putString(text string) { p.out.JSON = append(p.out.JSON, text...) }

func (p *Parser) putBytes(text []byte) { p.out.JSON = append(p.out.JSON, text...) }

func (p *Parser) tooDeep(line int) *Error {
	return &Error{Cause: OverLimit, Line: line, Message: fmt.Sprintf("values nest deeper than the limit of %d", p.MaxDepth) + health.RaiseLimit("depth=COUNT")}
}

// Masks that Troubleshoot's redaction writes without quotes, where YAML takes them for aliases.
const (
	hiddenMask = "***HIDDEN***"
	tokenMask  = "***TOKEN_"
)

func startsWithMask[T string | []byte](text T) bool {
	return hasPrefix(text, hiddenMask) || hasPrefix(text, tokenMask)
}

func hasPrefix[T string | []byte](text T, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

func hasSuffix[T string | []byte](text T, suffix string) bool {
	return len(text) >= len(suffix) && string(text[len(text)-len(suffix):]) == suffix
}
