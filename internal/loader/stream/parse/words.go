package parse

import (
	"encoding/binary"
	"math/bits"
	"unicode/utf8"
)

// The scans in this file look at eight bytes at a time: most of a dump is indentation and plain ASCII.
const (
	wordSize = 8
	ones     = 0x0101010101010101
	highBits = 0x80 * ones
	lowBits  = 0x7f * ones
)

// skipSpaces returns the position of the first byte from at on that is not a space.
func skipSpaces(text []byte, at int) int {
	for ; at+wordSize <= len(text); at += wordSize {
		if other := binary.LittleEndian.Uint64(text[at:at+wordSize]) ^ (' ' * ones); other != 0 {
			return at + bits.TrailingZeros64(other)/8
		}
	}
	for at < len(text) && text[at] == ' ' {
		at++
	}
	return at
}

// specialBytes sets the high bit of the first byte that skipOrdinary stops at. A borrow can set others above it.
func specialBytes(word uint64) uint64 {
	return (word | (word - ' '*ones) | ((word ^ '"'*ones) - ones) | ((word ^ '\\'*ones) - ones)) & highBits
}

// skipOrdinary returns the position of the first quote, backslash, control character or non-ASCII byte from at on.
func skipOrdinary(text []byte, at int) int {
	for ; at+wordSize <= len(text); at += wordSize {
		if special := specialBytes(binary.LittleEndian.Uint64(text[at : at+wordSize])); special != 0 {
			return at + bits.TrailingZeros64(special)/8
		}
	}
	for at < len(text) && text[at] >= ' ' && text[at] < utf8.RuneSelf && text[at] != '"' && text[at] != '\\' {
		at++
	}
	return at
}

// printable reports whether text has only line feeds and characters to which YAML gives no special treatment.
func printable(text []byte) bool {
	for at := 0; at < len(text); {
		if at+wordSize <= len(text) {
			word := binary.LittleEndian.Uint64(text[at:])
			low := word & lowBits
			control := ^(low + (0x80-' ')*ones) & ((low ^ '\n'*ones) + lowBits)
			if (word|control|(low+ones))&highBits == 0 {
				at += wordSize
				continue
			}
		}
		r, size := utf8.DecodeRune(text[at:])
		switch {
		case r < ' ' && r != '\n', r >= 0x7f && r < 0xa0, r == utf8.RuneError,
			r == '\u2028', r == '\u2029', r == '\ufeff', r == '\ufffe', r == '\uffff':
			return false
		}
		at += size
	}
	return true
}
