// Package document keeps one object as compact JSON, with the source line of every value in it.
package document

import (
	"encoding/binary"
	"strconv"
)

// Document is an immutable JSON value that remembers where its parts came from.
// One that is built from JSON alone gives line 0 for everything.
type Document struct {
	// JSON is compact and valid, and has no duplicate keys.
	JSON string
	// lines holds one signed varint for each value, in document order: its line less the previous value's.
	lines   string
	outline outline
}

// Root returns the whole document.
func (d Document) Root() Value { return Value(d.JSON) }

// Get returns the value at path. Keys are literal, and list positions are in decimal.
func (d Document) Get(path ...string) Value { return d.Root().Get(path...) }

// Line returns the source line of the value at path, which for a map entry is the line of its key.
// If the value is absent, it is the line of the deepest part of path that exists.
func (d Document) Line(path []string) int {
	_, lines, _ := d.seek(path)
	return lines.next()
}

// Walk visits the value at path and everything below it in document order, each with its full path and its line.
// Where visit returns false, the value's children are skipped. The path is valid only during the call.
func (d Document) Walk(path []string, visit func(path []string, line int, value Value) bool) {
	if value, lines, found := d.seek(path); found {
		walk(value, append(make([]string, 0, len(path)+8), path...), &lines, visit)
	}
}

func walk(value Value, path []string, lines *lineReader, visit func([]string, int, Value) bool) {
	if !visit(path, lines.next(), value) {
		lines.skip(value.count() - 1)
		return
	}
	for key, child := range value.children() {
		walk(child, append(path, key), lines, visit)
	}
}

// seek follows path as far as it exists. The reader's next line is that of the value returned.
func (d Document) seek(path []string) (value Value, lines lineReader, found bool) {
	value, lines = d.Root(), lineReader{table: d.lines}
	for _, step := range path {
		before, next := 1, Value("")
		for key, child := range value.children() {
			if key == step {
				next = child
				break
			}
			before += child.count()
		}
		if next == "" {
			return value, lines, false
		}
		lines.skip(before)
		value = next
	}
	return value, lines, value != ""
}

// children yields a map's fields, or a list's elements with their positions.
func (v Value) children() func(yield func(string, Value) bool) {
	return func(yield func(string, Value) bool) {
		if v.IsMap() {
			v.Fields()(yield)
			return
		}
		position := 0
		for element := range v.Elements() {
			if !yield(strconv.Itoa(position), element) {
				return
			}
			position++
		}
	}
}

// lineReader decodes a line table. Past the table's end it repeats the last line.
type lineReader struct {
	table string
	line  int
}

func (r *lineReader) next() int {
	if r.table != "" {
		delta, size := binary.Varint([]byte(r.table[:min(len(r.table), binary.MaxVarintLen64)]))
		r.line += int(delta)
		r.table = r.table[size:]
	}
	return r.line
}

func (r *lineReader) skip(values int) {
	for range values {
		r.next()
	}
}
