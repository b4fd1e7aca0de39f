package stream

import (
	"slices"

	"github.com/condcheck/condcheck/internal/health"
)

// openItems streams the value of `items:`, if it is a list in block style.
func (s *splitter) openItems(m *blockMap) {
	line, next := s.lineAt(0)
	for offset := 0; next > offset && (isEmpty(line) || isMessage(line)); {
		offset = next
		line, next = s.lineAt(offset)
	}
	if indent := indentOf(line); indent >= m.base && isDash(line[indent:]) {
		m.itemColumn, m.itemsEnd, m.gap.line = indent, len(m.text), s.line
		s.streamItems(m)
	}
}

func (s *splitter) streamItems(m *blockMap) {
	s.blockItems(m.itemColumn, m.base, m)
	m.gap.size, m.takesDashes, m.early = s.line-m.gap.line, false, 0
}

// resumeItems is for a dash after the items seemed to have ended: what came between was part of a damaged item.
func (s *splitter) resumeItems(m *blockMap) {
	s.add(piece{role: retraction, complaint: &complaint{
		health.Unreadable, m.gap.line + m.gap.size, "invalid YAML: this line of an item has lost its indentation", OtherData,
	}})
	m.text = m.text[:m.itemsEnd]
	delete(m.has, "kind")
	delete(m.has, "metadata")
	s.streamItems(m)
}

// blockItems passes a list with its dashes in column. It is the items of m, or a whole document if m is nil.
func (s *splitter) blockItems(column, base int, m *blockMap) {
	for more := true; more; {
		var end int
		var messages [][2]int
		end, messages, more = s.itemEnd(column, base, m)
		atEnd := !s.has(end)
		text := s.data[:end]
		if len(messages) > 0 {
			text = withoutRanges(text, messages)
		}
		// Without its dash, an item is an indented document.
		for offset := 0; offset < len(text); offset++ {
			if text[offset] == '#' {
				offset += max(slices.Index(text[offset:], '\n'), 0)
			} else if text[offset] == '-' {
				text[offset] = ' '
				break
			}
		}
		s.add(piece{role: item, form: block, line: s.line, text: text, atEnd: atEnd, broken: atEnd && s.broken()})
		s.advance(end)
	}
}

// itemEnd finds the end of the next item, the messages from kubectl within it, and whether another item follows.
func (s *splitter) itemEnd(column, base int, m *blockMap) (end int, messages [][2]int, more bool) {
	for started := false; ; {
		line, next := s.lineAt(end)
		if next == end {
			return end, messages, false
		}
		if len(line) > column && line[column] == ' ' && line[0] == ' ' && (column == 0 || indentOf(line) > column) {
			end = next
			continue
		}
		switch indent := indentOf(line); {
		case indent == column && isDash(line[indent:]):
			if started {
				return end, messages, true
			}
			started = true
		case indent > base, isEmpty(line):
		default:
			_, _, isKey := cutKey(line[indent:])
			if after, found := s.takeMessage(end); found {
				messages, next = append(messages, [2]int{end, after}), after
			} else if isKey || s.endsBlock(end, base, m) {
				return end, messages, false
			}
		}
		end = next
	}
}

// withoutRanges copies text, with only the line feeds of the given parts.
func withoutRanges(text []byte, ranges [][2]int) []byte {
	out, copied := make([]byte, 0, len(text)), 0
	for _, part := range ranges {
		out = appendLineFeeds(append(out, text[copied:part[0]]...), text[part[0]:part[1]])
		copied = part[1]
	}
	return append(out, text[copied:]...)
}
