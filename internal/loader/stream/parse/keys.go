package parse

import "bytes"

// span is a key in the output, with its position in the source.
type span struct{ start, end, source int }

// keyStack holds the keys of all open maps, to find repeated ones.
type keyStack struct{ spans []span }

// openMap is one map's part of a keyStack.
type openMap struct {
	base     int
	unsorted bool
	// index takes over from searching in a map with many unsorted keys.
	index map[string]int
}

const searchedKeys = 32

func (s *keyStack) open() openMap { return openMap{base: len(s.spans)} }

func (s *keyStack) close(m *openMap) { s.spans = s.spans[:m.base] }

// add records a key of m. If m has it already, it returns the source position of the latest such key.
// kubectl sorts keys, so one comparison is usually enough.
func (s *keyStack) add(m *openMap, out []byte, key span) (earlier int, repeated bool) {
	known := s.spans[m.base:]
	s.spans = append(s.spans, key)
	if len(known) == 0 {
		return 0, false
	}
	name := out[key.start:key.end]
	if last := known[len(known)-1]; !m.unsorted && sortsBefore(out[last.start:last.end], name) {
		return 0, false
	}
	m.unsorted = true
	if len(known) <= searchedKeys {
		for i := len(known) - 1; i >= 0; i-- {
			if bytes.Equal(out[known[i].start:known[i].end], name) {
				return known[i].source, true
			}
		}
		return 0, false
	}
	if m.index == nil {
		m.index = make(map[string]int, 2*len(known))
		for _, other := range known {
			m.index[string(out[other.start:other.end])] = other.source
		}
	}
	earlier, repeated = m.index[string(name)]
	m.index[string(name)] = key.source
	return earlier, repeated
}

func sortsBefore(a, b []byte) bool {
	if len(a) > 0 && len(b) > 0 && a[0] != b[0] {
		return a[0] < b[0]
	}
	return bytes.Compare(a, b) < 0
}
