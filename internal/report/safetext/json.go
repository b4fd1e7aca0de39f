package safetext

import (
	"fmt"
	"unicode/utf16"
	"unicode/utf8"
)

// JSON spells as \uXXXX whatever in an encoded document a CI runner or a terminal would act on.
// All of that can only occur inside strings, so the document keeps its value.
func JSON(encoded []byte) []byte {
	var escaped []byte
	copied := 0
	for i := 1; i < len(encoded); i++ {
		b := encoded[i]
		if b != ':' && b != '#' && b < 0x7f {
			continue
		}
		r, size := utf8.DecodeRune(encoded[i:])
		if (b < 0x7f && encoded[i-1] == b) || hidden(r) {
			escaped = append(escaped, encoded[copied:i]...)
			for _, unit := range utf16.AppendRune(nil, r) {
				escaped = fmt.Appendf(escaped, `\u%04x`, unit)
			}
			copied = i + size
		}
		i += size - 1
	}
	if escaped == nil {
		return encoded
	}
	return append(escaped, encoded[copied:]...)
}
