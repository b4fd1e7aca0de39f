package stream

import (
	"bytes"
	"context"
	"errors"
	"io"
)

const (
	windowSize = 1 << 20
	// firstRead is small, so that an unwanted stream is given up early.
	firstRead = 64 << 10
	// byteOrderMark turns up within a stream where files were joined.
	byteOrderMark = "\ufeff"
)

var errWindowFull = errors.New("the window is full")

// window is the unread part of a stream, as UTF-8 with line feeds. Offsets count from its start and stay valid
// until advance; slices of it stay valid only until the next call that may read.
type window struct {
	ctx    context.Context // A window lives for one call of Read.
	source io.Reader
	buffer []byte
	data   []byte
	// limit bounds len(data).
	limit int
	// line and column are where data begins.
	line, column int
	// err is why nothing more can be read: io.EOF, errWindowFull or the source's error.
	err error
	// overflowLine and overflowShows describe what filled the window.
	overflowLine  int
	overflowShows Content
	// heldReturn is a carriage return at the end of the last read, which a line feed may follow.
	heldReturn bool
	// returnsOnly marks a file whose lines end in carriage returns alone.
	returnsOnly bool
}

// open makes the first read, which shows how lines end.
func (w *window) open() {
	w.data, w.err = w.buffer[:0], w.ctx.Err()
	w.fill(firstRead)
	w.returnsOnly = bytes.IndexByte(w.data, '\n') < 0 && bytes.Count(w.data, []byte{'\r'}) > 1
	w.normalize(0)
}

// more reads on, and reports whether data grew.
func (w *window) more() bool {
	had := len(w.data)
	for w.err == nil && len(w.data) == had {
		if w.err = w.ctx.Err(); w.err == nil {
			w.read(max(had, windowSize/4))
		}
	}
	return len(w.data) > had
}

func (w *window) read(size int) {
	had := len(w.data)
	if had > w.limit {
		w.err, w.overflowLine, w.overflowShows = errWindowFull, w.line, contentOf(w.data)
		return
	}
	size = min(size, w.limit-had+firstRead)
	if cap(w.data)-had <= size {
		if len(w.buffer) <= had+size {
			w.buffer = make([]byte, had+size+1)
		}
		w.data = w.buffer[:copy(w.buffer, w.data)]
	}
	if w.heldReturn {
		w.data, w.heldReturn = append(w.data, '\r'), false
	}
	w.fill(size)
	w.normalize(had)
}

// fill, unlike io.ReadFull, keeps a source's own io.ErrUnexpectedEOF apart from its end.
func (w *window) fill(size int) {
	for end := len(w.data) + size; len(w.data) < end && w.err == nil; {
		var count int
		count, w.err = w.source.Read(w.data[len(w.data):end])
		w.data = w.data[:len(w.data)+count]
	}
}

// normalize fixes the line ends from offset on, and drops the padding that some archivers leave at the end.
func (w *window) normalize(offset int) {
	if fresh := w.data[offset:]; bytes.IndexByte(fresh, '\r') >= 0 {
		kept := fresh[:0]
		for {
			before, after, found := bytes.Cut(fresh, []byte{'\r'})
			kept, fresh = append(kept, before...), after
			if !found {
				break
			}
			switch {
			case w.returnsOnly:
				kept = append(kept, '\n')
			case len(after) == 0:
				w.heldReturn = w.err == nil
			case after[0] != '\n' && after[0] != '\r':
				kept = append(kept, '\r')
			}
		}
		w.data = w.data[:offset+len(kept)]
	}
	if w.err != nil {
		w.data = w.data[:offset+len(bytes.TrimRight(w.data[offset:], "\x00\x1a"))]
	}
}

// has reports whether there is a byte at offset.
func (w *window) has(offset int) bool {
	for offset >= len(w.data) {
		if !w.more() {
			return false
		}
	}
	return true
}

// peek gives NUL past the end.
func (w *window) peek(offset int) byte {
	if w.has(offset) {
		return w.data[offset]
	}
	return 0
}

// lineAt returns the text from offset to the end of its line, and the next line's offset. At the end they are
// empty and offset.
func (w *window) lineAt(offset int) (text []byte, next int) {
	for searched := offset; ; {
		if length := bytes.IndexByte(w.data[searched:], '\n'); length >= 0 {
			return w.data[offset : searched+length], searched + length + 1
		}
		if searched = len(w.data); !w.more() {
			return w.data[offset:], len(w.data)
		}
	}
}

// head returns enough of the line at offset to tell what it is, without reading all of a long one.
func (w *window) head(offset int) []byte {
	const enough = 1024
	w.has(offset + enough)
	text, _, _ := bytes.Cut(w.data[offset:min(len(w.data), offset+enough)], []byte{'\n'})
	return text
}

// skipBlanks returns the first offset from this one on that holds no space or tab.
func (w *window) skipBlanks(offset int) int {
	for c := w.peek(offset); c == ' ' || c == '\t'; c = w.peek(offset) {
		offset++
	}
	return offset
}

func (w *window) advance(count int) {
	passed := w.data[:count]
	w.data = w.data[count:]
	if lines := bytes.Count(passed, []byte{'\n'}); lines > 0 {
		w.line += lines
		w.column = count - bytes.LastIndexByte(passed, '\n') - 1
	} else {
		w.column += count
	}
}

// skipLine passes the rest of the line, however long.
func (w *window) skipLine() {
	for w.has(0) {
		if end := bytes.IndexByte(w.data, '\n'); end >= 0 {
			w.advance(end + 1)
			return
		}
		w.advance(len(w.data))
	}
}

// lineOf gives the number of the line that offset is on.
func (w *window) lineOf(offset int) int { return w.line + bytes.Count(w.data[:offset], []byte{'\n'}) }

// broken reports whether the stream stopped before its end.
func (w *window) broken() bool { return w.err != nil && w.err != io.EOF } //nolint:errorlint // Only a bare io.EOF is a clean end.
