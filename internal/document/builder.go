package document

import (
	"encoding/binary"
	"unicode/utf8"
)

// Builder collects a document. Its user appends compact JSON, and calls Mark once for each value, in document order.
type Builder struct {
	JSON    []byte
	lines   []byte
	outline []byte
	line    int
}

// Checkpoint is a state of a Builder to go back to.
type Checkpoint struct{ json, lines, outline, line int }

// Reset empties the builder and keeps its memory.
func (b *Builder) Reset() { b.Restore(Checkpoint{}) }

// Checkpoint returns the present state.
func (b *Builder) Checkpoint() Checkpoint {
	return Checkpoint{len(b.JSON), len(b.lines), len(b.outline), b.line}
}

// Restore forgets what was added since the checkpoint.
func (b *Builder) Restore(c Checkpoint) {
	b.JSON, b.lines, b.outline, b.line = b.JSON[:c.json], b.lines[:c.lines], b.outline[:c.outline], c.line
}

// Mark records the source line of the next value.
func (b *Builder) Mark(line int) {
	b.lines = binary.AppendVarint(b.lines, int64(line-b.line))
	b.line = line
}

// Separate adds the comma before an entry or element, unless it is the first of its map or list.
func (b *Builder) Separate() {
	if last := b.JSON[len(b.JSON)-1]; last != '{' && last != '[' {
		b.JSON = append(b.JSON, ',')
	}
}

// Key begins an entry of the open map, and marks its line.
func (b *Builder) Key(key string, line int) {
	b.Separate()
	b.JSON = append(AppendString(b.JSON, key), ':')
	b.Mark(line)
}

// Draft is a document in memory that is not its own: its JSON, line table and outline in a row.
type Draft struct {
	Bytes []byte
	Parts Parts
}

// Parts says where a Draft's line table and outline begin. No draft has the zero value.
type Parts struct{ lines, outline int }

// Draft returns what was built, valid until the builder is next used.
func (b *Builder) Draft() Draft {
	parts := Parts{len(b.JSON), len(b.JSON) + len(b.lines)}
	joined := append(b.JSON, b.lines...) //nolint:gocritic // The tables are parked behind the JSON only to be copied with it.
	if parts.lines <= mostOutlined {
		joined = append(joined, b.outline...)
	}
	b.JSON = joined[:parts.lines]
	return Draft{joined, parts}
}

// Document copies the draft into one allocation.
func (d Draft) Document() Document {
	text := string(d.Bytes)
	return Document{JSON: text[:d.Parts.lines], lines: text[d.Parts.lines:d.Parts.outline], outline: outline(text[d.Parts.outline:])}
}

// Document returns what was built, in memory of its own.
func (b *Builder) Document() Document { return b.Draft().Document() }

// AppendString appends text as a JSON string. Bytes that are not UTF-8 become U+FFFD.
func AppendString[T string | []byte](out []byte, text T) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	copied := 0
	for at := 0; at < len(text); at++ {
		c := text[at]
		if c >= ' ' && c < utf8.RuneSelf && c != '"' && c != '\\' {
			continue
		}
		if c >= utf8.RuneSelf {
			if _, size := utf8.DecodeRuneInString(string(text[at:min(len(text), at+utf8.UTFMax)])); size > 1 {
				at += size - 1
				continue
			}
		}
		out = append(out, text[copied:at]...)
		copied = at + 1
		switch {
		case c == '"' || c == '\\':
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, '\\', 'n')
		case c < ' ':
			out = append(out, '\\', 'u', '0', '0', hex[c>>4], hex[c&0xf])
		default:
			out = utf8.AppendRune(out, utf8.RuneError)
		}
	}
	return append(append(out, text[copied:]...), '"')
}
