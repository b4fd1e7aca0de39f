package document

import (
	"encoding/binary"
	"iter"
	"math"
)

// An outline says where each entry of the root map begins, and each entry of the maps directly below it. Nearly every
// path begins with two such keys, and with it neither has to be searched for. A document need not have one.
// It holds four bytes for each entry, in document order: twice its position, plus one if it is the root's.
type outline string

const outlineEntry = 4

func (o outline) at(i int) (position int, ofRoot bool) {
	word := binary.LittleEndian.Uint32([]byte(o[i : i+outlineEntry]))
	return int(word / 2), word%2 == 1
}

// Outline records that an entry begins here, in a map at this depth; the root's is 1.
// A user of the builder calls it for every entry, or for none.
func (b *Builder) Outline(depth int) {
	if depth <= 2 {
		b.outline = binary.LittleEndian.AppendUint32(b.outline, uint32(2*len(b.JSON)+depth%2)) //nolint:gosec // See mostOutlined.
	}
}

// mostOutlined is the size of the largest document whose positions fit.
const mostOutlined = math.MaxInt32

// Section is a value directly below the root. It reads as a Value does, but faster.
type Section struct {
	Value
	outline outline
}

// Sections yields the entries of the root map in order.
func (d Document) Sections() iter.Seq2[string, Section] {
	return func(yield func(string, Section) bool) {
		root := d.Root()
		if d.outline == "" || !root.IsMap() {
			root.Fields()(func(key string, value Value) bool { return yield(key, Section{Value: value}) })
			return
		}
		for rest := d.outline; rest != ""; {
			start, _ := rest.at(0)
			next, end := outlineEntry, len(root)
			for ; next < len(rest); next += outlineEntry {
				if position, ofRoot := rest.at(next); ofRoot {
					end = position
					break
				}
			}
			key, value := root.keyAt(start)
			if !yield(key, Section{root[value : end-1], rest[outlineEntry:next]}) {
				return
			}
			rest = rest[next:]
		}
	}
}

// Fields yields the entries of a map in order, and nothing for any other value.
func (s Section) Fields() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if s.outline == "" {
			s.Value.Fields()(yield)
			return
		}
		first, _ := s.outline.at(0)
		for start, next := 1, outlineEntry; start < len(s.Value); next += outlineEntry {
			end := len(s.Value)
			if next < len(s.outline) {
				position, _ := s.outline.at(next)
				end = position - first + 1
			}
			if key, value := s.keyAt(start); !yield(key, s.Value[value:end-1]) {
				return
			}
			start = end
		}
	}
}

// Get returns the value at path.
func (s Section) Get(path ...string) Value {
	if len(path) == 0 || s.outline == "" {
		return s.Value.Get(path...)
	}
	for key, value := range s.Fields() {
		if key == path[0] {
			return value.Get(path[1:]...)
		}
	}
	return ""
}
