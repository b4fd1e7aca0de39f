package yamldoc

import (
	"strings"
	"testing"
)

func TestFaultsNameTheirLine(t *testing.T) {
	const schema = `{"additionalProperties": false, "properties": {
		"items": {"items": {"required": ["size"], "additionalProperties": false, "properties": {"size": {"type": "integer"}}}},
		"a/b.c": {"type": "string"}}}`
	for _, test := range []struct{ text, want string }{
		{"items:\n  - size: 1\n", ""},
		{"items:\n  # - size: 1\n", ""},
		{"items:\n  - &first {size: 1}\n  - *first\n", ""},
		{"items:\n  - size: 1\n  - size: big\n", "f.yaml:3: items.1.size: expected integer"},
		{"items:\n  - {}\n", "f.yaml:2: items.0: needs size"},
		{"items:\n  - size: 1\n    sise: 2\n", `f.yaml:3: items.0.sise: unknown key; did you mean "size"?`},
		{"items: []\na/b.c: yes\n", "f.yaml:2: a/b.c: expected string, but got boolean"},
		{"items: []\nitems: []\n", `f.yaml:2: mapping key "items" already defined`},
		{"items: []\n\tx: 1\n", "f.yaml:2: "},
		{"---\n# nothing\n---\nitem: []\n", "f.yaml:4: item: unknown key"},
	} {
		docs, err := Parse("f.yaml", []byte(test.text))
		if err == nil {
			err = docs[0].Validate(schema)
		}
		if (err == nil) != (test.want == "") || err != nil && !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%q: %v, want %q", test.text, err, test.want)
		}
	}
}
