package stream

import (
	"bytes"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/stream/parse"
)

// flow passes a document in braces or brackets: JSON, or YAML in flow style.
func (s *splitter) flow() {
	first := s.line
	if s.peek(0) == '[' {
		cut := !s.flowItems(s.column)
		s.add(piece{role: listEnd, form: bare, line: first, cutAt: s.cutLine(cut)})
		return
	}
	// Most documents are small and sound. This does not read on, so a long list fails here early.
	s.has(firstRead)
	small := s.data[:min(int64(len(s.data)), firstRead, s.options.Limits.ObjectBytes)]
	if doc, end, err := s.parser.JSON(small, first); err == nil && !s.closedEarly(end) {
		s.add(piece{role: whole, form: flow, line: first, doc: doc, size: end})
		s.advance(end)
		s.skipComma()
		return
	}
	indent := s.column
	if open, lineIndent := s.findItems(); open > 0 {
		s.flowList(open, indent, lineIndent)
		return
	}
	s.flowText(whole, indent)
	s.skipComma()
}

// skipComma allows for objects that were copied out of an array.
func (s *splitter) skipComma() {
	if at := s.skipBlanks(0); s.peek(at) == ',' {
		if c := s.peek(s.skipBlanks(at + 1)); c == '\n' || c == '{' || c == 0 {
			s.advance(at + 1)
		}
	}
}

// closedEarly reports whether more of a map's entries follow the value that ends here.
func (s *splitter) closedEarly(end int) bool {
	if end = s.skipWhite(end); s.peek(end) == ',' {
		return s.peek(s.skipWhite(end+1)) == '"'
	}
	return s.peek(end) == '}'
}

func (s *splitter) skipWhite(offset int) int {
	for c := s.peek(offset); c == ' ' || c == '\n' || c == '\t' || c == '\r'; c = s.peek(offset) {
		offset++
	}
	return offset
}

func (s *splitter) cutLine(cut bool) int {
	if !cut {
		return 0
	}
	return s.line
}

// flowList passes a document whose items open at the given offset, on a line indented by lineIndent.
func (s *splitter) flowList(open, indent, lineIndent int) {
	text := s.withoutMessages(open)
	p := piece{role: listEnd, form: flow, line: s.line, text: append(bytes.Clone(text), "[]"...), closed: true}
	s.advance(open)
	p.gap.line = s.line + 1
	closed := s.flowItems(lineIndent)
	p.gap.size = s.line + 1 - p.gap.line
	if closed {
		var end int
		end, closed = s.scanFlow(0, 1, indent, nil)
		text = s.withoutMessages(end)
		p.text = append(p.text, text...)
		s.advance(end)
	} else {
		// What came before the items may say what they are.
		p.text = append(p.text, '}')
	}
	p.cutAt = s.cutLine(!closed)
	s.add(p)
}

// flowItems passes the array that opens here, on a line indented by indent, and reports whether it was closed.
func (s *splitter) flowItems(indent int) bool {
	s.advance(1)
	// A brace in the first column is an item only after a comma, and where earlier items were not indented.
	for separated, indented := true, false; ; {
		line := s.line
		s.skipFiller()
		if s.line > line {
			indent = s.column
		}
		c := s.peek(0)
		switch {
		case !s.has(0):
			return false
		case c == ']':
			s.advance(1)
			return true
		case c == ',':
			s.advance(1)
			separated = true
			continue
		case s.column == 0 && s.startsOutput(separated && !indented):
			return false
		case c == '}':
			s.note(complaint{health.Unreadable, s.line, "invalid JSON: expected an item or a closing bracket", OtherData})
			s.advance(1)
			continue
		case !separated:
			s.note(complaint{health.Unreadable, s.line, "invalid JSON: expected a comma before this item", OtherData})
		}
		if indented = s.line > line && s.column > 0; indented && c == '{' {
			s.flowRuns()
		}
		separated = !s.flowItem(indent) && s.column > 0
	}
}

// startsOutput reports whether a line within an array begins something else, so that the array was cut.
func (s *splitter) startsOutput(mayBeItem bool) bool {
	if c := s.peek(0); c == '{' || c == '[' {
		return !mayBeItem
	}
	return s.peek(0) != '"' && s.peek(0) != '}'
}

// skipFiller passes white space, comments and kubectl's messages.
func (s *splitter) skipFiller() {
	for {
		s.advance(s.skipWhite(0))
		if s.peek(0) == '#' {
			s.skipLine()
			continue
		}
		if s.column > 0 {
			return
		}
		next, found := s.takeMessage(0)
		if !found {
			return
		}
		s.advance(next)
	}
}

// flowItem passes one item, and reports whether its end was clear.
func (s *splitter) flowItem(indent int) bool {
	if draft, end, ok := s.parseJSON(); ok && (s.data[0] != '{' || !s.closedEarly(end)) {
		s.add(piece{role: item, form: flow, line: s.line, text: draft.Bytes, drafted: draft.Parts, size: end})
		s.advance(end)
		return true
	}
	return s.flowText(item, indent)
}

func (s *splitter) parseJSON() (document.Draft, int, bool) {
	for {
		draft, end, err := s.parser.DraftJSON(s.data, s.line)
		cut := err != nil && err.Cause == parse.Cut || err == nil && end == len(s.data)
		if !cut || !s.more() {
			return draft, end, err == nil
		}
	}
}

// flowText hands on a value that is not sound JSON, and reports whether its end was clear.
func (s *splitter) flowText(role role, indent int) bool {
	end, closed := s.flowEnd(indent)
	atEnd := !closed && !s.has(s.skipWhite(end))
	text := s.withoutMessages(end)
	s.add(piece{role: role, form: flow, line: s.line, text: text, atEnd: atEnd, broken: atEnd && s.broken()})
	s.advance(end)
	return closed
}

// withoutMessages returns the text up to end, less the lines from kubectl's standard error.
func (s *splitter) withoutMessages(end int) []byte {
	var messages [][2]int
	for offset := 0; ; {
		length := bytes.IndexByte(s.data[offset:end], '\n')
		if offset += length + 1; length < 0 || offset == end {
			break
		}
		if c := s.data[offset]; c == ' ' || c == '\t' {
			continue
		}
		if next, found := s.takeMessage(offset); found {
			next = min(next, end)
			messages = append(messages, [2]int{offset, next})
			offset = next - 1
		}
	}
	if len(messages) == 0 {
		return s.data[:end]
	}
	return withoutRanges(s.data[:end], messages)
}
