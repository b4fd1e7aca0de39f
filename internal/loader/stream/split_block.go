package stream

import (
	"bytes"
	"unicode"
)

// blockMap is a YAML document in block style while it is being split.
type blockMap struct {
	// base is the column of its keys.
	base int
	// text is what was read so far, less the items. It begins on line first.
	text  []byte
	first int
	// has are those of its keys that no object has twice.
	has map[string]bool
	// hasType is for watch events. It is kept apart, since a heading may have that key too.
	hasType bool
	// pastTheEnd is set from status or items on.
	pastTheEnd bool
	// itemColumn is the column of the items' dashes, or -1 before there are any.
	itemColumn int
	// itemsEnd is where in text the items were, and gap says which lines they took.
	itemsEnd int
	gap      gap
	// takesDashes is set while the last key's value may be a list, and inList once it is one.
	takesDashes, inList bool
	// early is where a trailing run of keys begins that kubectl would put before apiVersion, or 0.
	early int
}

// startsAnother reports whether key must belong to the next document, in outputs that were appended without `---`.
func (m *blockMap) startsAnother(key []byte) bool {
	return m.has[string(key)] || m.hasType && m.has["object"] && string(key) == "type"
}

func (m *blockMap) record(key, value []byte) {
	switch string(key) {
	case "apiVersion", "kind", "metadata", "items", "object":
		m.has[string(key)] = true
	case "type":
		m.hasType = true
	}
	m.pastTheEnd = m.pastTheEnd || (string(key) == "status" || string(key) == "items") && isEmpty(value)
	if string(key) >= "apiVersion" {
		m.early = 0
	} else if m.early == 0 && m.has["apiVersion"] {
		m.early = len(m.text)
	}
	m.takesDashes, m.inList = isEmpty(value), false
}

// block passes one YAML document whose keys are in column base, and any that are appended to it.
func (s *splitter) block(base int) {
	m := &blockMap{base: base, first: s.line, has: map[string]bool{}, itemColumn: -1, text: s.spare[:0]}
	for s.blockLine(m) {
		if len(m.text) > s.limit {
			s.err, s.overflowLine, s.overflowShows = errWindowFull, m.first, contentOf(m.text)
			s.data = nil
		}
	}
	s.endBlock(m, !s.has(0))
	s.spare = m.text
}

// blockLine takes the next line, or all the items, and reports whether the document goes on.
func (s *splitter) blockLine(m *blockMap) bool {
	line, next := s.lineAt(0)
	indent := indentOf(line)
	switch {
	case next == 0:
		return false
	case isEmpty(line):
	case indent == m.itemColumn && isDash(line[indent:]) && !m.takesDashes:
		s.resumeItems(m)
		return true
	case indent > m.base:
		// Where the items are indented, a list under a later key looks just like them.
		m.takesDashes = m.takesDashes && (m.itemColumn > m.base || m.inList)
	case indent == m.base && isDash(line[indent:]):
		m.inList = true
	default:
		return s.outerLine(m)
	}
	m.text = append(m.text, s.data[:next]...)
	s.advance(next)
	return true
}

// outerLine takes a line that is not inside any of the document's values.
func (s *splitter) outerLine(m *blockMap) bool {
	if next, found := s.takeMessage(0); found {
		m.text = appendLineFeeds(m.text, s.data[:next])
		s.advance(next)
		return true
	}
	// The first line is always taken, or the splitter would stand still.
	if len(m.text) > 0 && s.endsBlock(0, m.base, m) {
		return false
	}
	line, next := s.lineAt(0)
	key, value, isKey := cutKey(line[indentOf(line):])
	if isKey && m.startsAnother(key) {
		s.startAnother(m, string(key) == "apiVersion")
	}
	if isKey {
		// "timeout: sending a signal" is sound YAML, but an object that kubectl wrote has no such words at its end.
		if words := bytes.TrimSpace(value); m.pastTheEnd && contains(words, " ") && unicode.IsLetter(rune(words[0])) {
			s.skip(s.line, line, Nothing)
		}
		m.record(key, value)
	}
	opensItems := isKey && string(key) == "items" && isEmpty(value)
	m.text = append(m.text, s.data[:next]...)
	s.advance(next)
	if opensItems {
		s.openItems(m)
	}
	return true
}

// startAnother ends the document. At apiVersion, it hands the keys that sort before that on to the next.
func (s *splitter) startAnother(m *blockMap, atAPIVersion bool) {
	var carried []byte
	if atAPIVersion && m.early > 0 {
		m.text, carried = m.text[:m.early], m.text[m.early:]
	}
	s.endBlock(m, false)
	first := s.line - bytes.Count(carried, []byte{'\n'})
	*m = blockMap{base: m.base, first: first, has: map[string]bool{}, itemColumn: -1, text: append(m.text[:0], carried...)}
}

// endsBlock reports whether the line at offset, which is indented no deeper than base, comes after the document.
// Text that is not YAML is a heading if another document or the end follows it, and else it is damage.
func (s *splitter) endsBlock(offset, base int, m *blockMap) bool {
	const longestHeading = 50
	for lines := range longestHeading {
		if !s.has(offset) {
			// Without its line feed, the text may be a key that was cut.
			return s.data[offset-1] == '\n' || lines > 1 || !isWord(s.data[:offset])
		}
		if s.opensFlow(offset) {
			return true
		}
		line, next := s.lineAt(offset)
		indent := indentOf(line)
		key, _, isKey := cutKey(line[indent:])
		switch {
		case isBoundary(line), isTableHeader(line), hasPrefix(line, "Name:  "):
			return true
		case isEmpty(line), isMessage(line):
		case isKey && indent <= base:
			return indent < base || m == nil || lines > 0 && (m.startsAnother(key) || string(key) < "apiVersion")
		case isKey, isDash(line[indent:]), hasAnyPrefix(line[indent:], "]", "}"):
			// kubectl lets a value in brackets go on in any column.
			return false
		}
		offset = next
	}
	return true
}

// isWord reports whether the last line of text could be the start of a key.
func isWord(text []byte) bool {
	last := text[bytes.LastIndexByte(text, '\n')+1:]
	return len(last) > 0 && last[0] >= 'a' && last[0] <= 'z' && !bytes.ContainsAny(last, " \t")
}

func (s *splitter) endBlock(m *blockMap, atEnd bool) {
	p := piece{role: whole, form: block, line: m.first, text: m.text, gap: m.gap, atEnd: atEnd}
	switch {
	case m.itemColumn >= 0:
		p.role = listEnd
		p.closed = !isBlank(m.text[m.itemsEnd:])
	case len(m.has) == 0 && isHeading(m.text):
		if hidesObject(m.text) {
			s.note(hiddenObject(m.first, m.text))
			return
		}
		for i, line := range bytes.Split(m.text, []byte{'\n'}) {
			if !isEmpty(line) {
				s.heading(m.first+i, line)
			}
		}
		return
	}
	p.broken = atEnd && s.broken()
	s.add(p)
}

// isHeading is true of one line such as "namespace: shop", or of several that each begin with a capital.
func isHeading(text []byte) bool {
	if text = bytes.TrimSpace(text); bytes.IndexByte(text, '\n') < 0 {
		return true
	}
	for line := range bytes.Lines(text) {
		if (line[0] < 'A' || line[0] > 'Z') && !isEmpty(bytes.TrimSpace(line)) {
			return false
		}
	}
	return true
}

func isBlank(text []byte) bool {
	for line := range bytes.Lines(text) {
		if !isEmpty(bytes.TrimSuffix(line, []byte{'\n'})) {
			return false
		}
	}
	return true
}

// appendLineFeeds stands in for text that is taken out, so that later lines keep their numbers.
func appendLineFeeds(out, removed []byte) []byte {
	return append(out, bytes.Repeat([]byte{'\n'}, bytes.Count(removed, []byte{'\n'}))...)
}
