package parse

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/condcheck/condcheck/internal/document"
)

const brokenString = "a string has no closing quote, or holds a control character"

// key writes each name in one spelling, so that equal names have equal bytes.
func (c *compactor) key(start int) int {
	if end := c.ordinaryString(start); end != failed {
		return end
	}
	written := len(c.out.JSON)
	end := c.quoted(start)
	if end != failed {
		name := document.Value(c.out.JSON[written:]).Text()
		c.out.JSON = document.AppendString(c.out.JSON[:written], name)
	}
	return end
}

// ordinaryString copies as it scans. It leaves all as it was unless the string is plain ASCII and there is room.
func (c *compactor) ordinaryString(start int) int {
	written := len(c.out.JSON)
	text, room := c.text[start:], c.out.JSON[written:cap(c.out.JSON)]
	for at, end := 1, min(len(text), len(room))-wordSize; at <= end; at += wordSize {
		word := binary.LittleEndian.Uint64(text[at : at+wordSize])
		binary.LittleEndian.PutUint64(room[at:at+wordSize], word)
		if special := specialBytes(word); special != 0 {
			if at += bits.TrailingZeros64(special) / 8; text[at] != '"' {
				break
			}
			room[0], c.out.JSON = '"', c.out.JSON[:written+at+1]
			return start + at + 1
		}
	}
	return failed
}

func (c *compactor) quoted(start int) int {
	if end := c.ordinaryString(start); end != failed {
		return end
	}
	ascii := true
	for at := start + 1; at != failed; {
		at = skipOrdinary(c.text, at)
		switch next := c.peek(at); {
		case next == '"':
			text := c.text[start : at+1]
			if !ascii && !utf8.Valid(text) {
				text = bytes.ToValidUTF8(text, []byte(string(utf8.RuneError)))
			}
			c.putBytes(text)
			return at + 1
		case next == '\\':
			at = c.escape(at + 1)
		case next >= utf8.RuneSelf:
			ascii = false
			at++
		default:
			return c.fail(at, brokenString)
		}
	}
	return failed
}

func (c *compactor) escape(at int) int {
	switch c.peek(at) {
	case '"', '\\', '/', 'b', 'f', 'n', 'r', 't':
		return at + 1
	case 'u':
		for digit := at + 1; digit <= at+4; digit++ {
			if strings.IndexByte("0123456789abcdefABCDEF", c.peek(digit)) < 0 {
				return c.fail(digit, `\u needs four hexadecimal digits`)
			}
		}
		return at + 5
	default:
		return c.fail(at, "a string has an unknown escape")
	}
}

func (c *compactor) word(at int, word string) int {
	for i := range len(word) {
		if c.peek(at+i) != word[i] {
			return c.fail(at+i, "expected a value")
		}
	}
	c.putString(word)
	return at + len(word)
}

func (c *compactor) number(start int) int {
	at := start
	if c.peek(at) == '-' {
		at++
	}
	if c.peek(at) == '0' {
		at++
	} else if at = c.digits(at); at == failed {
		return failed
	}
	if c.peek(at) == '.' {
		if at = c.digits(at + 1); at == failed {
			return failed
		}
	}
	if next := c.peek(at); next == 'e' || next == 'E' {
		at++
		if sign := c.peek(at); sign == '+' || sign == '-' {
			at++
		}
		if at = c.digits(at); at == failed {
			return failed
		}
	}
	c.putBytes(c.text[start:at])
	return at
}

func (c *compactor) digits(start int) int {
	at := start
	for isDigit(c.peek(at)) {
		at++
	}
	if at == start {
		return c.fail(at, "expected a value")
	}
	return at
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
