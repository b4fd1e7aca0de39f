package report

import (
	"bufio"
	"bytes"
	"encoding/json"

	"github.com/condcheck/condcheck/internal/report/safetext"
)

// jsonStream writes a large document piece by piece, so that it is never in memory as a whole.
type jsonStream struct {
	out     *bufio.Writer
	buffer  bytes.Buffer
	encoder *json.Encoder
	// written counts the bytes of values.
	written int
	err     error
}

func newJSONStream(out *bufio.Writer) *jsonStream {
	s := &jsonStream{out: out}
	s.encoder = json.NewEncoder(&s.buffer)
	s.encoder.SetEscapeHTML(false)
	return s
}

// raw writes punctuation and keys.
func (s *jsonStream) raw(text string) { _, _ = s.out.WriteString(text) }

// value writes v on one line.
func (s *jsonStream) value(v any) {
	s.buffer.Reset()
	if err := s.encoder.Encode(v); err != nil {
		s.err = err
		return
	}
	n, _ := s.out.Write(safetext.JSON(bytes.TrimSuffix(s.buffer.Bytes(), []byte("\n"))))
	s.written += n
}

// field writes a member of the top object, after an earlier one.
func (s *jsonStream) field(key string, v any) {
	s.raw(",\n  \"" + key + "\": ")
	s.value(v)
}

// jsonList writes a member of the top object that is a list, one item a line.
func jsonList[Item, Encoded any](s *jsonStream, key string, items []Item, encode func(Item) Encoded) {
	s.raw(",\n  \"" + key + "\": [")
	for i, item := range items {
		if i > 0 {
			s.raw(",")
		}
		s.raw("\n    ")
		s.value(encode(item))
	}
	if len(items) > 0 {
		s.raw("\n  ")
	}
	s.raw("]")
}

// each converts a list, and never returns nil, which JSON would write as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func same[T any](v T) T { return v }

// orNull makes JSON write null for a zero value.
func orNull[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}
