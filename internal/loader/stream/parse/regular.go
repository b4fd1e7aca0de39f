package parse

import (
	"bytes"

	"github.com/condcheck/condcheck/internal/document"
)

// regular reads the YAML that kubectl writes, straight into JSON and many times faster than the library.
// Each method returns false for anything unusual or wrong, and the library then gets the whole text.
type regular struct {
	*Parser
	text []byte
	at   int
	// line is the number of the line that begins at lineStart.
	line, lineStart int
	// indent is the column of at after nextLine, or endOfText.
	indent int
	depth  int
	// dropping is above zero within a value that is left out.
	dropping int
}

const (
	endOfText = -1
	// longestKey is below the 1024 characters within which YAML wants a key's colon.
	longestKey = 1000
)

func (p *Parser) regularYAML(text []byte, line int) (document.Document, bool) {
	if !printable(text) {
		return document.Document{}, false
	}
	p.reset()
	r := regular{Parser: p, text: text, line: line}
	r.findContent()
	p.out.Mark(r.line)
	if r.indent == endOfText || !r.node(endOfText, elsewhere) || r.indent != endOfText {
		return document.Document{}, false
	}
	return p.out.Document(), true
}

// peek gives a line feed at the end of the text.
func (r *regular) peek(at int) byte {
	if at < len(r.text) {
		return r.text[at]
	}
	return '\n'
}

func (r *regular) blankAt(at int) bool { c := r.peek(at); return c == ' ' || c == '\n' }

func (r *regular) atDash() bool { return r.peek(r.at) == '-' && r.blankAt(r.at+1) }

func (r *regular) lineEnd(at int) int {
	if length := bytes.IndexByte(r.text[at:], '\n'); length >= 0 {
		return at + length
	}
	return len(r.text)
}

// startLine steps over the line feed at end.
func (r *regular) startLine(end int) {
	r.at = min(end+1, len(r.text))
	r.lineStart = r.at
	r.line++
}

// findContent goes from the start of a line to the next character that is not in a comment or blank.
func (r *regular) findContent() {
	for {
		r.at = skipSpaces(r.text, r.at)
		if r.at >= len(r.text) {
			r.indent = endOfText
			return
		}
		if c := r.text[r.at]; c != '\n' && c != '#' {
			r.indent = r.at - r.lineStart
			return
		}
		r.startLine(r.lineEnd(r.at))
	}
}

// nextLine moves to the next content if only spaces and a comment are left on this line, and else past the spaces.
func (r *regular) nextLine() bool {
	for r.peek(r.at) == ' ' {
		r.at++
	}
	switch c := r.peek(r.at); {
	case c == '\n':
		r.startLine(r.at)
	case c == '#' && r.text[r.at-1] == ' ':
		r.startLine(r.lineEnd(r.at))
	default:
		return false
	}
	r.findContent()
	return true
}

// node reads any value that may begin a line, inside a collection at column parent.
func (r *regular) node(parent int, where place) bool {
	column := r.at - r.lineStart
	if r.atDash() {
		return r.sequence(column)
	}
	if r.keyEnd() != failed {
		return r.mapping(column, where)
	}
	if c := r.peek(r.at); parent == endOfText && c != '{' && c != '[' {
		return false
	}
	return r.inline(parent, where)
}

// inline reads a value that may follow a key on its line.
func (r *regular) inline(parent int, where place) bool {
	switch r.peek(r.at) {
	case '"', '\'':
		return r.quoted() && r.nextLine()
	case '{', '[':
		return r.flow(where) && r.nextLine()
	case '|':
		return r.literal(parent)
	default:
		return r.plain(parent)
	}
}

func (r *regular) enter(opener byte) bool {
	r.put(opener)
	r.depth++
	return r.depth <= r.MaxDepth
}

func (r *regular) leave(closer byte) {
	r.put(closer)
	r.depth--
}

func (r *regular) mapping(column int, where place) bool {
	if !r.enter('{') {
		return false
	}
	keys := r.keys.open()
	for {
		before := r.out.Checkpoint()
		inner, ok := r.key(r.keyEnd(), &keys, where)
		if !ok || !r.mappingValue(column, inner) {
			return false
		}
		r.endEntry(inner, before)
		if r.indent != column {
			r.keys.close(&keys)
			r.leave('}')
			return r.indent < column
		}
	}
}

func (r *regular) mappingValue(column int, where place) bool {
	switch {
	case !r.nextLine():
		return r.inline(column, where)
	case r.indent > column:
		return r.node(column, where)
	case r.indent == column && r.atDash():
		return r.sequence(column)
	default:
		r.putString("null")
		return true
	}
}

func (r *regular) sequence(column int) bool {
	if !r.enter('[') {
		return false
	}
	for {
		r.at++
		if r.nextLine() && r.indent <= column {
			return false
		}
		r.out.Separate()
		r.out.Mark(r.line)
		if !r.node(column, elsewhere) {
			return false
		}
		if r.indent != column || !r.atDash() {
			r.leave(']')
			return r.indent <= column
		}
	}
}
