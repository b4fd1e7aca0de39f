package parse

import "github.com/condcheck/condcheck/internal/document"

// Classes of bytes, for the scans of unquoted text.
const (
	// indicator cannot begin an unquoted scalar.
	indicator = 1 << iota
	// stopper may end an unquoted scalar, or needs an escape in JSON.
	stopper
)

var byteClass = [256]uint8{
	'\n': indicator | stopper, ':': indicator | stopper, '#': indicator | stopper, '"': indicator | stopper, '\\': stopper,
	' ': indicator, '-': indicator, '?': indicator, ',': indicator, '[': indicator, ']': indicator, '{': indicator,
	'}': indicator, '&': indicator, '*': indicator, '!': indicator, '|': indicator, '>': indicator, '\'': indicator,
	'%': indicator, '@': indicator, '`': indicator, '.': indicator,
}

func skipUnquoted(text []byte, at int) int {
	for at < len(text) && byteClass[text[at]]&stopper == 0 {
		at++
	}
	return at
}

// startsPlain reports whether an unquoted scalar begins here.
func (r *regular) startsPlain() bool {
	switch c := r.peek(r.at); {
	case byteClass[c]&indicator == 0:
		return true
	case c == '?' || c == ':':
		return !r.blankAt(r.at + 1)
	case c == '-' || c == '.':
		// In the first column they may be a document marker.
		return r.at > r.lineStart && (c == '.' || !r.blankAt(r.at+1))
	default:
		return c == '*' && startsWithMask(r.text[r.at:])
	}
}

// keyEnd returns the position of the colon if a key that needs no escapes begins here, and else failed.
func (r *regular) keyEnd() int {
	if !r.startsPlain() {
		return r.quotedKeyEnd()
	}
	for at := r.at; ; at++ {
		at = skipUnquoted(r.text, at)
		if r.peek(at) != ':' {
			return failed
		}
		if r.blankAt(at + 1) {
			return at
		}
	}
}

func (r *regular) quotedKeyEnd() int {
	quote := r.peek(r.at)
	if quote != '"' && quote != '\'' {
		return failed
	}
	for at := r.at + 1; ; at++ {
		switch c := r.peek(at); {
		case c == quote && r.peek(at+1) == ':' && r.blankAt(at+2):
			return at + 1
		case c == quote, c == '\n', c == '"', c == '\\':
			return failed
		}
	}
}

// key begins an entry with the key that ends at colon, and returns the place of its value.
func (r *regular) key(colon int, keys *openMap, where place) (place, bool) {
	if colon == failed || colon-r.at > longestKey {
		return where, false
	}
	name := r.text[r.at:colon]
	if name[0] == '"' || name[0] == '\'' {
		name = name[1 : len(name)-1]
	} else if kind, _ := resolve(name); kind != isString || name[len(name)-1] == ' ' {
		return where, false
	}
	if string(name) == mergeKey {
		return where, false
	}
	r.at = colon + 1
	r.out.Separate()
	r.out.Mark(r.line)
	r.out.Outline(r.depth)
	start := len(r.out.JSON) + 1
	r.out.JSON = append(append(append(r.out.JSON, '"'), name...), '"', ':')
	if where = under(where, name); where == nowhere {
		r.dropping++
		return where, true
	}
	_, repeated := r.keys.add(keys, r.out.JSON, span{start: start, end: start + len(name)})
	return where, !repeated
}

func (r *regular) endEntry(where place, before document.Checkpoint) {
	if where == nowhere {
		r.dropping--
		r.out.Restore(before)
	}
}
