package stream

import "bytes"

// flowEnd finds the end of the value that begins here, on a line indented by indent, although it may be damaged.
// Where a tool laid it out, indentation is a better guide than brackets and quotes, of which one may be missing.
func (s *splitter) flowEnd(indent int) (end int, closed bool) {
	if c := s.peek(0); c != '{' && c != '[' {
		return s.scalarEnd(), true
	}
	if s.peek(s.skipBlanks(1)) == '\n' {
		if end, closed = s.indentedEnd(indent); closed {
			return end, true
		}
	}
	return s.scanFlow(0, 0, indent, nil)
}

// indentedEnd looks for the closing bracket at the start of a line that is indented like the opening one.
func (s *splitter) indentedEnd(indent int) (end int, closed bool) {
	closer := byte('}')
	if s.peek(0) == '[' {
		closer = ']'
	}
	_, offset := s.lineAt(0)
	for inside := false; ; {
		line, next := s.lineAt(offset)
		depth := len(line) - len(bytes.TrimLeft(line, " \t"))
		switch {
		case next == offset:
			return offset, false
		case isEmpty(line), isMessage(line):
		case depth > indent:
			inside = true
		case !inside, isBoundary(line), hasAnyPrefix(line[depth:], "{", "}", "[", "]", "apiVersion:"):
			return offset + depth + 1, inside && depth == indent && line[depth] == closer
		}
		offset = next
	}
}

func (s *splitter) scalarEnd() int {
	end := 1
	for c := s.peek(end); s.has(end) && c != ',' && c != '\n' && c != ']' && c != '{'; c = s.peek(end) {
		end++
	}
	return end
}

// findItems returns the offset of the bracket that opens the items of the map that begins here, and its line's
// indentation. The offset is 0 if there are none.
func (s *splitter) findItems() (open, lineIndent int) {
	s.scanFlow(0, 0, s.column, func(offset int) bool {
		before := bytes.TrimRight(s.data[:offset], " \t\n")
		key, found := bytes.CutSuffix(before, []byte(":"))
		key = bytes.TrimRight(key, " \t")
		for _, spelling := range [...]string{`"items"`, `'items'`, " items", "{items", ",items", "\nitems"} {
			if found && bytes.HasSuffix(key, []byte(spelling)) {
				line := s.data[bytes.LastIndexByte(s.data[:offset], '\n')+1 : offset]
				open, lineIndent = offset, len(line)-len(bytes.TrimLeft(line, " \t"))
			}
		}
		return open > 0
	})
	return open, lineIndent
}

// scanFlow counts brackets from offset, within depth open ones, until all are closed or a line begins something else.
// It stops at an array directly inside the outermost map if stopAt says so.
func (s *splitter) scanFlow(offset, depth, indent int, stopAt func(offset int) bool) (end int, closed bool) {
	var quote, previous byte = 0, ','
	for ; s.has(offset); offset++ {
		c := s.data[offset]
		switch {
		case c == '\n':
			if s.leavesFlow(offset+1, indent, previous) {
				return offset + 1, false
			}
			if isMessage(s.head(offset + 1)) {
				offset = s.lineEnd(offset + 1)
			}
			continue
		case c == ' ' || c == '\t':
			continue
		case quote == '"' && c == '\\':
			if s.peek(offset+1) != '\n' {
				offset++
			}
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			// Elsewhere a quote is part of an unquoted scalar.
			if bytes.IndexByte([]byte("{[,:'"), previous) >= 0 {
				quote = c
			}
		case c == '#' && offset > 0 && s.data[offset-1] <= ' ':
			offset = s.lineEnd(offset)
			continue
		case c == '{' || c == '[':
			if c == '[' && depth == 1 && stopAt != nil && stopAt(offset) {
				return offset, false
			}
			depth++
		case c == '}' || c == ']':
			if depth--; depth == 0 {
				return offset + 1, true
			}
		}
		previous = c
	}
	return len(s.data), false
}

// lineEnd returns the offset of the last byte before the line feed.
func (s *splitter) lineEnd(offset int) int {
	line, _ := s.lineAt(offset)
	return offset + len(line) - 1
}

// leavesFlow reports whether the line at offset cannot be part of a value that began at indent.
func (s *splitter) leavesFlow(offset, indent int, previous byte) bool {
	start := s.skipBlanks(offset)
	if start-offset > indent {
		return false
	}
	if c := s.peek(start); c == '{' {
		// Where nothing is indented, an element of an inner array looks the same, but it follows a comma or a bracket.
		return indent > 0 || previous != '[' && previous != ':' && (previous != ',' || s.peek(start+1) == '"')
	}
	line := s.head(offset)
	return isBoundary(line) || hasPrefix(line, "apiVersion: ") && previous != ',' && previous != '{'
}
