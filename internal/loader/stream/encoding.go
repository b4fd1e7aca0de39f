package stream

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// byteOrderMark also turns up within a stream, where files were joined.
const byteOrderMark = "\ufeff"

// open looks at the start of the stream to learn how it is encoded.
func (w *window) open() {
	first := w.buffer[:0]
	w.err = w.ctx.Err()
	for len(first) < firstRead && w.err == nil {
		var count int
		count, w.err = w.source.Read(w.buffer[len(first):firstRead])
		first = w.buffer[:len(first)+count]
	}
	if w.wide = wideEncoding(first); w.wide != nil {
		rest := w.source
		if w.err != nil {
			rest = failingReader{w.err}
		}
		w.source = transform.NewReader(io.MultiReader(bytes.NewReader(bytes.Clone(first)), rest), w.wide.NewDecoder())
		w.data, w.err = w.buffer[:0], nil
		return
	}
	w.data = first
	w.returnsOnly = bytes.IndexByte(first, '\n') < 0 && bytes.Count(first, []byte{'\r'}) > 1
	w.normalize(0)
}

// wideEncoding tells UTF-16 and UTF-32 by a byte order mark, or by the zeros beside ASCII, as YAML specifies.
func wideEncoding(start []byte) encoding.Encoding {
	if len(start) < 4 {
		start = append(bytes.Clone(start), "    "...)
	}
	zeros := [4]bool{start[0] == 0, start[1] == 0, start[2] == 0, start[3] == 0}
	switch {
	case hasPrefix(start, "\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case hasPrefix(start, "\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case hasPrefix(start, "\xff\xfe"), zeros == [4]bool{false, true, false, true}:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case hasPrefix(start, "\xfe\xff"), zeros == [4]bool{true, false, true, false}:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// isBinary looks at the start of a stream. A dump with a stray NUL in it is damaged text.
func isBinary(start []byte) bool {
	start = start[:min(len(start), 1024)]
	return bytes.IndexByte(start, 0) >= 0 && !mentionsType(start)
}

const mixedEncodings = "the text goes on as binary data or in another encoding, as after PowerShell's `>>`; save each output in a file of its own"

// isOtherEncoding reports whether a line that begins no document was appended by a tool that encodes differently.
func (w *window) isOtherEncoding(line []byte) bool {
	if w.wide == nil {
		return bytes.IndexByte(line, 0) >= 0
	}
	saved, _ := w.wide.NewEncoder().Bytes(bytes.ToValidUTF8(line, nil))
	return contains(saved, "apiVersion") || contains(saved, "metadata")
}

type failingReader struct{ err error }

func (r failingReader) Read([]byte) (int, error) { return 0, r.err }
