package stream

import (
	"bytes"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/stream/parse"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// role is the part that a piece plays in its stream.
type role uint8

const (
	// whole is a document in one piece.
	whole role = iota
	// item belongs to the list that the next listEnd closes.
	item
	// listEnd is a list's document without its items.
	listEnd
	// aside is only a complaint.
	aside
	// retraction says that the item before it was damaged.
	retraction
)

// form is a piece's syntax.
type form uint8

const (
	block form = iota
	flow
	// bare is the end of an array that no document surrounds. It has no text.
	bare
)

// gap is where a list's items were taken out of its text: size lines, before what is now the given line.
type gap struct{ line, size int }

func (g gap) sourceLine(line int) int {
	if line >= g.line {
		return line + g.size
	}
	return line
}

// piece is a part of a stream that can be parsed alone. It moves from text to doc to object, or to a complaint.
type piece struct {
	role role
	form form
	// atEnd marks the last text of the stream, and broken a stream that stopped there on an error.
	atEnd, broken bool
	// dangling marks YAML at the end of the stream whose last line has a key, no value and no line feed.
	dangling bool
	// unfinished marks text at the end of the stream that has no last line feed.
	unfinished bool
	// closed marks a list whose document goes on after the items.
	closed bool
	line   int
	// cutAt is the line on which a list in brackets broke off, or 0.
	cutAt int
	// size is the length of the source, where the splitter parsed it.
	size int
	// drafted is set if text is a document.Draft with these parts, and not source.
	drafted document.Parts
	gap     gap

	text      []byte
	doc       document.Document
	object    *snapshot.Object
	complaint *complaint
}

// process does all for a piece that needs no other piece. It keeps text only if that has anchors and scope is nil.
func (p *piece) process(parser *parse.Parser, scope *parse.Scope, options *Options) {
	text := p.text
	p.text = nil
	if p.drafted != (document.Parts{}) {
		p.doc, text, p.drafted = document.Draft{Bytes: text, Parts: p.drafted}.Document(), nil, document.Parts{}
	}
	switch {
	case p.complaint != nil, p.form == bare:
		return
	case p.broken && p.role != listEnd:
		// The failure to read is reported by itself, and half an object must not be judged.
		p.doc = document.Document{}
		return
	case int64(max(len(text), p.size)) > options.Limits.ObjectBytes:
		p.complaint = &complaint{health.OverLimit, p.line, tooLarge(options.Limits, ""), contentOf(append([]byte(p.doc.JSON), text...))}
		p.doc = document.Document{}
		return
	case p.doc.JSON == "":
		p.parse(text, parser, scope)
	}
	if p.doc.JSON == "" {
		return
	}
	if options.NullStrings {
		p.doc = withoutNullStrings(p.doc)
	}
	if p.role != listEnd {
		if object, err := newObject(p.doc, options); err == nil && isOrdinary(object) {
			p.object, p.doc = object, document.Document{}
		}
	}
}

func (p *piece) parse(text []byte, parser *parse.Parser, scope *parse.Scope) {
	var err *parse.Error
	if p.form == flow {
		p.doc, err = parser.Flow(text, p.line, scope)
	} else {
		p.doc, err = parser.YAML(text, p.line, scope)
	}
	p.unfinished = p.atEnd && !bytes.HasSuffix(text, []byte{'\n'})
	if err == nil {
		p.dangling = p.unfinished && p.form == block && dangles(text)
		return
	}
	if err.Cause == parse.NeedsScope && scope == nil {
		p.text = bytes.Clone(text)
		return
	}
	p.complaint = &complaint{health.Unreadable, p.gap.sourceLine(err.Line), err.Message, contentOf(text)}
	onLastLine := err.Line >= p.line+bytes.Count(text, []byte{'\n'})
	switch {
	case err.Cause == parse.OverLimit:
		p.complaint.kind = health.OverLimit
	case err.Cause == parse.Cut && (p.atEnd || p.role == whole), p.atEnd && p.form == flow, p.unfinished && onLastLine,
		p.atEnd && err.Unclosed():
		p.complaint.kind, p.complaint.message = health.Incomplete, cutShort+err.Message
	}
}

// isStray is true of a processed piece that has nothing of Kubernetes about it.
func (p *piece) isStray() bool {
	if p.complaint != nil {
		return p.complaint.shows != Dump
	}
	return p.object == nil && p.text == nil && !strings.Contains(p.doc.JSON, `"metadata":`) && !strings.Contains(p.doc.JSON, `"kind":`)
}
