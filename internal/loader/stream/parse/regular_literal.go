package parse

// literal reads a block scalar that begins with a vertical bar.
func (r *regular) literal(parent int) bool {
	indent, chomping, ok := r.literalHeader(parent)
	if !ok {
		return false
	}
	r.scratch = r.scratch[:0]
	breaks, lines := 0, 0
	for r.at < len(r.text) {
		first, end := skipSpaces(r.text, r.at), r.lineEnd(r.at)
		spaces := first - r.at
		if indent == 0 && spaces > 0 {
			if first == end || spaces <= parent {
				return false
			}
			indent = spaces
		}
		if first < end && (spaces < indent || indent == 0) {
			break
		}
		if end > r.at+indent {
			r.addBreaks(breaks)
			r.scratch = append(r.scratch, r.text[r.at+indent:end]...)
			breaks = 0
			lines++
		}
		if end < len(r.text) {
			breaks++
		}
		r.startLine(end)
	}
	switch chomping {
	case '+':
		r.addBreaks(breaks)
	case 0:
		r.addBreaks(min(breaks, lines, 1))
	}
	r.putText(r.scratch)
	r.findContent()
	return indent > 0
}

// literalHeader gives an indent of 0 where the first line of text decides it.
func (r *regular) literalHeader(parent int) (indent int, chomping byte, ok bool) {
	r.at++
	if c := r.peek(r.at); c >= '1' && c <= '9' {
		indent = parent + int(c-'0')
		r.at++
	}
	if c := r.peek(r.at); c == '-' || c == '+' {
		chomping = c
		r.at++
	}
	ok = r.peek(r.at) == '\n'
	r.startLine(r.at)
	return indent, chomping, ok
}
