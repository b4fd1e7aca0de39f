package safetext

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

var lines = map[string]string{
	"plain  text, 日本語":              "plain  text, 日本語",
	"a\r\n\tb\n":                    "a b",
	"\x1b[2Jgone\x00\u009b":         `\x1b[2Jgone\x00\x9b`,
	"left\u202eright":               `left\u202eright`,
	"bad \xff byte":                 "bad \ufffd byte",
	"::error::x":                    ": :error::x",
	"  ::1":                         "  : :1",
	"a\n::warning::x":               "a : :warning::x",
	":\u200d:error::x":              `:\u200d:error::x`,
	"a ##[error]b ###[c] ##vso[d]":  "a # #[error]b ## #[c] # #vso[d]",
	"arn:aws:iam::1:role/x at ::1":  "arn:aws:iam::1:role/x at ::1",
	"## heading, std::io, [::]:80 ": "## heading, std::io, [::]:80 ",
}

func TestLine(t *testing.T) {
	for text, want := range lines {
		if got := Line(text); got != want {
			t.Errorf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}

func FuzzInert(f *testing.F) {
	for text := range lines {
		f.Add(text)
	}
	f.Add(":::::x \U000e0041 ####[")
	live := regexp.MustCompile(`^\s*::|##[a-z]*\[|\p{Cc}|\p{Cf}`)
	f.Fuzz(func(t *testing.T, text string) {
		if got := Line(text); live.MatchString(got) || !utf8.ValidString(got) {
			t.Errorf("Line(%q) = %q", text, got)
		}
		want := strings.ToValidUTF8(text, "")
		encoded, _ := json.Marshal(want)
		escaped := JSON(encoded)
		var got string
		if err := json.Unmarshal(escaped, &got); err != nil || got != want || live.Match(escaped) {
			t.Errorf("JSON of %q is %s: %v", want, escaped, err)
		}
	})
}
