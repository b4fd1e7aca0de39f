package parse

// flow reads a value in braces or brackets, as in `{}` and in all of kubectl's kyaml.
func (r *regular) flow(where place) bool {
	opener, closer := r.text[r.at], byte('}')
	if opener == '[' {
		closer = ']'
	}
	if !r.enter(opener) {
		return false
	}
	r.at++
	keys := r.keys.open()
	for r.nextLine(); r.peek(r.at) != closer; {
		if opener == '{' && !r.flowEntry(&keys, where) || opener == '[' && !r.flowElement() {
			return false
		}
		r.nextLine()
		if r.peek(r.at) == ',' {
			r.at++
			r.nextLine()
		} else if r.peek(r.at) != closer {
			return false
		}
	}
	r.at++
	r.keys.close(&keys)
	r.leave(closer)
	return true
}

func (r *regular) flowEntry(keys *openMap, where place) bool {
	colon := r.flowWordEnd()
	if colon == r.at {
		colon = r.quotedKeyEnd()
	} else if r.peek(colon) != ':' || !r.blankAt(colon+1) {
		return false
	}
	before := r.out.Checkpoint()
	inner, ok := r.key(colon, keys, where)
	if !ok {
		return false
	}
	r.nextLine()
	ok = r.flowValue(inner)
	r.endEntry(inner, before)
	return ok
}

func (r *regular) flowElement() bool {
	r.out.Separate()
	r.out.Mark(r.line)
	return r.flowValue(elsewhere)
}

func (r *regular) flowValue(where place) bool {
	switch r.peek(r.at) {
	case '"', '\'':
		return r.quoted()
	case '{', '[':
		return r.flow(where)
	}
	start := r.at
	r.at = r.flowWordEnd()
	return r.at > start && r.putPlain(r.text[start:r.at], true)
}

// flowWordEnd returns the end of the simple unquoted scalar that begins here, if one does.
func (r *regular) flowWordEnd() int {
	at := r.at
	if !r.startsPlain() {
		return at
	}
	for {
		c := r.peek(at)
		if letter := c | 0x20; (letter < 'a' || letter > 'z') && !isDigit(c) && c != '.' && c != '/' && c != '-' && c != '_' {
			return at
		}
		at++
	}
}
