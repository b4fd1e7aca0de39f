package document

import "math/bits"

// Reading a field is mostly passing over others, so these scans look at eight bytes at a time.
const (
	wordSize = 8
	ones     = 0x0101010101010101
	lowBits  = 0x7f * ones
)

func wordAt(text string, at int) uint64 {
	text = text[at : at+wordSize]
	return uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
		uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
}

// matches holds 1 in each byte in which word has c, and 0 in the others.
func matches(word, c uint64) uint64 {
	word ^= c * ones
	return ^((word&lowBits + lowBits) | word) >> 7 & ones
}

// total adds up the bytes of a result of matches.
func total(found uint64) int { return int(found * ones >> 56) }

func firstMatch(found uint64) int { return bits.TrailingZeros64(found) / 8 }

// stringEnd returns the position after the string that opens at start, and whether it holds an escape.
func stringEnd(text string, start int) (end int, escaped bool) {
	for at := start + 1; at < len(text); at++ {
		for ; at+wordSize < len(text); at += wordSize {
			word := wordAt(text, at)
			if found := matches(word, '"') | matches(word, '\\'); found != 0 {
				at += firstMatch(found)
				break
			}
		}
		switch text[at] {
		case '"':
			return at + 1, escaped
		case '\\':
			at, escaped = at+1, true
		}
	}
	return len(text), escaped
}

// valueEnd returns the position after the value that begins at start.
func valueEnd(text string, start int) int {
	switch text[start] {
	case '"':
		end, _ := stringEnd(text, start)
		return end
	case '{', '[':
		return collectionEnd(text, start)
	}
	for start < len(text) && text[start] != ',' && text[start] != '}' && text[start] != ']' {
		start++
	}
	return start
}

func collectionEnd(text string, start int) int {
	const squareToCurly = '{' - '['
	depth, inString := 1, uint64(0)
	for at := start + 1; at < len(text); {
		for ; at+wordSize <= len(text); at += wordSize {
			word := wordAt(text, at)
			// Each byte counts the quotes up to itself, and an odd number is within a string.
			quoted := (matches(word, '"') + inString) * ones
			brackets := word | squareToCurly*ones
			closed := total(matches(brackets, '}') &^ quoted)
			if closed >= depth || matches(word, '\\') != 0 {
				break
			}
			depth += total(matches(brackets, '{')&^quoted) - closed
			inString = quoted >> 56 & 1
		}
		// This word has an escape, or may hold the end.
		for end := min(at+wordSize, len(text)); at < end; at++ {
			switch c := text[at]; {
			case c == '\\':
				at++
			case c == '"':
				inString ^= 1
			case inString != 0:
			case c|squareToCurly == '{':
				depth++
			case c|squareToCurly == '}':
				if depth--; depth == 0 {
					return at + 1
				}
			}
		}
	}
	return len(text)
}

// nextDate finds, from at on, the colon before a string that begins like a date. It returns -1 if there is none.
func nextDate(text string, at int) int {
	const dash = len(`:"2006`)
	for ; at+len(`:"2006-01-02"`) <= len(text); at++ {
		for ; at+dash+2*wordSize <= len(text); at += wordSize {
			if found := matches(wordAt(text, at), ':') & matches(wordAt(text, at+dash), '-'); found != 0 {
				at += firstMatch(found)
				break
			}
		}
		// A quote before a digit opens a string, so the colon is outside of one.
		if text[at] == ':' && text[at+1] == '"' && text[at+2] >= '0' && text[at+2] <= '9' && text[at+dash] == '-' {
			return at
		}
	}
	return -1
}

// stringStart returns the position of the quote that opens the string which ends before end.
func stringStart(text string, end int) int {
	start := end - 2
	for start > 0 && (text[start] != '"' || text[start-1] == '\\') {
		start--
	}
	return start
}
