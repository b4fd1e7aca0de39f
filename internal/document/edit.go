package document

import "iter"

// Change is what Edit does with one value.
type Change int

// The changes that Edit can make.
const (
	// Keep leaves the value and all below it as they are.
	Keep Change = iota
	// Enter keeps the value and asks about each of its children.
	Enter
	// Drop removes the value, with its key.
	Drop
	// Blank replaces the value with the empty string.
	Blank
)

// Field is a map entry whose value is a string.
type Field struct{ Key, Value string }

// Edit returns a copy with the changes that decide asks for, starting from the root's children. Lines are kept.
func (d Document) Edit(decide func(path []string, value Value) Change) Document {
	e := editor{lines: lineReader{table: d.lines}, decide: decide}
	e.out.JSON = make([]byte, 0, len(d.JSON)+len(d.lines))
	e.out.Mark(e.lines.next())
	e.enter(d.Root(), make([]string, 0, 8))
	return e.out.Document()
}

// Prepend returns a copy of a map with fields, which it must not have yet, put first and on its own first line.
func (d Document) Prepend(fields ...Field) Document {
	lines := lineReader{table: d.lines}
	first := lines.next()
	out := Builder{JSON: append(make([]byte, 0, len(d.JSON)+len(d.lines)+128), '{')}
	out.Mark(first)
	for _, field := range fields {
		out.Key(field.Key, first)
		out.JSON = AppendString(out.JSON, field.Value)
	}
	if d.JSON != "{}" {
		out.Separate()
	}
	out.JSON = append(out.JSON, d.JSON[1:]...)
	out.lines = append(out.lines, lines.table...)
	return out.Document()
}

// WithList returns a copy of a map in which key holds the elements. They keep their lines; move gives all others.
func (d Document) WithList(key string, elements []Document, move func(line int) int) Document {
	lines := lineReader{table: d.lines}
	out := Builder{JSON: []byte{'{'}}
	out.Mark(move(lines.next()))
	for name, value := range d.Root().Fields() {
		out.Key(name, move(lines.next()))
		if name != key {
			out.JSON = append(out.JSON, value...)
			for range value.count() - 1 {
				out.Mark(move(lines.next()))
			}
			continue
		}
		lines.skip(value.count() - 1)
		out.JSON = append(out.JSON, '[')
		for _, element := range elements {
			out.Separate()
			out.copy(element.Root(), &lineReader{table: element.lines})
		}
		out.JSON = append(out.JSON, ']')
	}
	out.JSON = append(out.JSON, '}')
	return out.Document()
}

// At returns the value at path as a document of its own, which is empty if there is none.
func (d Document) At(path ...string) Document {
	value, lines, found := d.seek(path)
	if !found {
		return Document{}
	}
	return extract(value, &lines)
}

// Split yields each element of the list at path as a document of its own.
func (d Document) Split(path ...string) iter.Seq[Document] {
	return func(yield func(Document) bool) {
		list, lines, found := d.seek(path)
		if !found {
			return
		}
		lines.next()
		for element := range list.Elements() {
			if !yield(extract(element, &lines)) {
				return
			}
		}
	}
}

func extract(value Value, lines *lineReader) Document {
	var out Builder
	out.copy(value, lines)
	return out.Document()
}

func (b *Builder) copy(value Value, lines *lineReader) {
	b.JSON = append(b.JSON, value...)
	for range value.count() {
		b.Mark(lines.next())
	}
}

type editor struct {
	out    Builder
	lines  lineReader
	decide func([]string, Value) Change
}

// enter writes a value whose own line is already marked.
func (e *editor) enter(value Value, path []string) {
	if !value.IsCollection() {
		e.out.JSON = append(e.out.JSON, value...)
		return
	}
	e.out.JSON = append(e.out.JSON, value[0])
	for key, child := range value.children() {
		e.child(child, append(path, key), value.IsMap())
	}
	e.out.JSON = append(e.out.JSON, value[len(value)-1])
}

func (e *editor) child(value Value, path []string, inMap bool) {
	change := e.decide(path, value)
	switch {
	case change == Drop:
		e.lines.skip(value.count())
		return
	case inMap:
		e.out.Key(path[len(path)-1], e.lines.next())
	default:
		e.out.Separate()
		e.out.Mark(e.lines.next())
	}
	switch change {
	case Enter:
		e.enter(value, path)
	case Blank:
		e.out.JSON = append(e.out.JSON, `""`...)
		e.lines.skip(value.count() - 1)
	default:
		e.out.JSON = append(e.out.JSON, value...)
		for range value.count() - 1 {
			e.out.Mark(e.lines.next())
		}
	}
}
