package engine

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const longestCode = 80

// isCode tells a reason code from the prose that some controllers put in its place.
func isCode(text string) bool {
	return text != "" && len(text) <= longestCode && !strings.ContainsFunc(text, outsideCodes)
}

func outsideCodes(r rune) bool {
	return r >= utf8.RuneSelf || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-/:,", r)
}

// toCode joins the words of a phrase, so that a reason is always safe to use as an identifier.
func toCode(text string) string {
	if isCode(text) {
		return text
	}
	var code strings.Builder
	for word := range strings.FieldsFuncSeq(text, outsideCodes) {
		word = strings.Trim(word, ".-/:,")
		if word != "" && code.Len()+len(word) <= longestCode {
			code.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	return code.String()
}
