package parse

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"github.com/condcheck/condcheck/internal/document"
)

func (r *regular) putText(text []byte) {
	if r.dropping == 0 {
		r.out.JSON = document.AppendString(r.out.JSON, text)
	}
}

// putPlain writes an unquoted scalar. A clean one is known to need no escapes.
func (r *regular) putPlain(text []byte, clean bool) bool {
	if isDecimal(text) {
		r.putBytes(text)
		return true
	}
	switch kind, encoded := resolve(text); {
	case kind == isNotFinite:
		return false
	case kind != isString:
		r.putString(encoded)
	case clean:
		r.out.JSON = append(append(append(r.out.JSON, '"'), text...), '"')
	default:
		r.putText(text)
	}
	return true
}

// plain reads an unquoted scalar, which goes on over the lines that are indented deeper than parent.
func (r *regular) plain(parent int) bool {
	if !r.startsPlain() {
		return false
	}
	text, clean, ok := r.plainLine()
	for folded := false; ok; folded = true {
		end, line := r.at, r.line
		r.nextLine()
		if r.indent <= parent {
			return r.putPlain(text, clean)
		}
		if bytes.IndexByte(r.text[end:r.at], '#') >= 0 {
			return false
		}
		if !folded {
			r.scratch = append(r.scratch[:0], text...)
		}
		r.fold(r.line - line)
		text, _, ok = r.plainLine()
		r.scratch = append(r.scratch, text...)
		text, clean = r.scratch, false
	}
	return false
}

// plainLine reads up to the end of the line or a comment.
func (r *regular) plainLine() (text []byte, clean, ok bool) {
	start := r.at
	clean = true
	for at := start; ; at++ {
		at = skipUnquoted(r.text, at)
		switch c := r.peek(at); {
		case c == '\n', c == '#' && r.text[at-1] == ' ':
			for r.text[at-1] == ' ' {
				at--
			}
			r.at = at
			return r.text[start:at], clean, true
		case c == ':' && r.blankAt(at+1):
			return nil, false, false
		case c == '"', c == '\\':
			clean = false
		}
	}
}

// fold adds what line breaks within a scalar stand for: one is a space, and each further one is itself.
func (r *regular) fold(breaks int) {
	if breaks == 1 {
		r.scratch = append(r.scratch, ' ')
	}
	r.addBreaks(breaks - 1)
}

func (r *regular) addBreaks(breaks int) {
	for range breaks {
		r.scratch = append(r.scratch, '\n')
	}
}

func (r *regular) quoted() bool {
	quote := r.text[r.at]
	r.at++
	// Most strings need no escape, in YAML or in JSON.
	inside, _, closed := bytes.Cut(r.text[r.at:], r.text[r.at-1:r.at])
	if end := r.at + len(inside); closed && skipOrdinary(inside, 0) == len(inside) && r.peek(end+1) != quote {
		if r.dropping == 0 {
			r.out.JSON = append(append(append(r.out.JSON, '"'), inside...), '"')
		}
		r.at = end + 1
		return true
	}
	r.scratch = r.scratch[:0]
	for ok := true; ok && r.at < len(r.text); {
		switch c := r.text[r.at]; {
		case c == '\'' && quote == c && r.peek(r.at+1) == c:
			r.scratch = append(r.scratch, c)
			r.at += 2
		case c == quote:
			r.at++
			r.putText(r.scratch)
			return true
		case c == '\\' && quote == '"':
			ok = r.escape()
		case c == ' ' || c == '\n':
			ok = r.quotedSpace()
		default:
			r.scratch = append(r.scratch, c)
			r.at++
		}
	}
	return false
}

func (r *regular) quotedSpace() bool {
	start := r.at
	if r.at = skipSpaces(r.text, r.at); r.peek(r.at) != '\n' {
		r.scratch = append(r.scratch, r.text[start:r.at]...)
		return true
	}
	breaks, ok := r.skipBreaks()
	r.fold(breaks)
	return ok
}

// skipBreaks goes from a line feed within quotes to the next text, which must be indented.
func (r *regular) skipBreaks() (breaks int, ok bool) {
	for r.at < len(r.text) && r.text[r.at] == '\n' {
		r.startLine(r.at)
		r.at = skipSpaces(r.text, r.at)
		breaks++
	}
	return breaks, r.at > r.lineStart
}

func (r *regular) escape() bool {
	const letters, meanings = "0abtnvfre \"\\", "\x00\a\b\t\n\v\f\r\x1b \"\\"
	r.at++
	letter := r.peek(r.at)
	if letter == '\n' {
		breaks, ok := r.skipBreaks()
		r.addBreaks(breaks - 1)
		return ok
	}
	r.at++
	if i := bytes.IndexByte([]byte(letters), letter); i >= 0 {
		r.scratch = append(r.scratch, meanings[i])
		return true
	}
	size := bytes.IndexByte([]byte("xuU"), letter)
	if size < 0 || r.at+2<<size > len(r.text) {
		return false
	}
	digits := r.text[r.at : r.at+2<<size]
	r.at += len(digits)
	code, err := strconv.ParseUint(string(digits), 16, 31)
	r.scratch = utf8.AppendRune(r.scratch, rune(code))
	return err == nil && utf8.ValidRune(rune(code))
}
