package parse

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestFastPathTakesWhatKubectlWrites(t *testing.T) {
	for _, text := range slices.Concat(regularSeeds, samples(t, "*yaml")) {
		if _, ok := newParser().regularYAML([]byte(text), 1); !ok {
			t.Errorf("left to the library:\n%s", text)
		}
	}
}

func TestLibraryTakesTheRest(t *testing.T) {
	for _, text := range unusualSeeds {
		if _, ok := newParser().regularYAML([]byte(text), 1); ok {
			t.Errorf("the fast path took:\n%s", text)
		}
		if _, err := newParser().YAML([]byte(text), 1, NewScope(100)); err != nil {
			t.Errorf("%v in:\n%s", err, text)
		}
	}
}

func TestValuesAndLines(t *testing.T) {
	tests := []struct{ name, text, json, lines string }{
		{"block", "a:\n  b: True\n\nc:\n- 1\n- d: x\n", `{"a":{"b":true},"c":[1,{"d":"x"}]}`, "@10 a@10 a.b@11 c@13 c.0@14 c.1@15 c.1.d@15"},
		{"JSON", "{\n \"a\":\n  [1,\n 2]}", `{"a":[1,2]}`, "@10 a@11 a.0@12 a.1@13"},
		{"repeated JSON key", "{\"a\":{\"x\":1},\n\"b\":2,\n\"a\":3}", `{"b":2,"a":3}`, "@10 b@11 a@12"},
		{"trailing comma", "{\"a\": 1,\n}", `{"a":1}`, "@10 a@10"},
		{"merge", "a: &x\n  b: 1\nc:\n  <<: *x\n", `{"a":{"b":1},"c":{"b":1}}`, "@10 a@10 a.b@11 c@12 c.b@11"},
		{"masks", "a: ***HIDDEN***:80\nb:\n- ***TOKEN_IP_1A***\n", `{"a":"***HIDDEN***:80","b":["***TOKEN_IP_1A***"]}`, "@10 a@10 b@11 b.0@12"},
		{"masks in the library", "a: >-\n  ***HIDDEN***\n***HIDDEN***: ***HIDDEN***\n", `{"a":"***HIDDEN***","***HIDDEN***":"***HIDDEN***"}`, "@10 a@10 ***HIDDEN***@12"},
		{"Latin-1", "a: caf\xe9\n", "{\"a\":\"caf\ufffd\"}", "@10 a@10"},
		{"dropped", "metadata:\n  annotations:\n    kapp.k14s.io/original: x\n  managedFields: []\nschema:\n  openAPIV3Schema: {}\nmanagedFields: 1\n",
			`{"metadata":{"annotations":{}},"schema":{},"managedFields":1}`, "@10 metadata@10 metadata.annotations@11 schema@14 managedFields@16"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			parse := newParser().YAML
			if test.text[0] == '{' {
				parse = newParser().Flow
			}
			doc, err := parse([]byte(test.text), 10, NewScope(100))
			if err != nil || doc.JSON != test.json || lineTable(t, doc) != test.lines {
				t.Errorf("got %s, %s, %v", doc.JSON, lineTable(t, doc), err)
			}
		})
	}
}

func TestRepeatedKeyAmongMany(t *testing.T) {
	var entries []string
	for i := 100; i > 0; i-- {
		entries = append(entries, fmt.Sprintf(`"k%d": %d`, i, i))
	}
	doc, err := newParser().Flow([]byte("{"+strings.Join(entries, ",")+`,"k90":0,"k2":0}`), 1, nil)
	if err != nil || doc.Root().Get("k90") != "0" || doc.Root().Get("k2") != "0" || doc.Root().Get("k3") != "3" {
		t.Errorf("got %s, %v", doc.JSON, err)
	}
}

func TestErrorsNameTheLineAndQuoteNothing(t *testing.T) {
	tests := []struct {
		text  string
		cause Cause
		line  int
		says  string
	}{
		{"a: hunter2: b\n", Syntax, 1, "mapping values"},
		{"a:\n  b: 1\n  c:\n    d: 1\n   e: hunter2\n", Syntax, 5, "indentation"},
		{"a: 1\nb: \"hunter2\nc: 1\n", Syntax, 2, "never closed"},
		{"a: 1\nb: *hunter2\n", Syntax, 2, "no anchor"},
		{"a: 1\n\tb: hunter2\n", Syntax, 2, "tab"},
		{"a: 1\nb: hunter2\x01\n", Syntax, 2, "control characters"},
		{"a: 1\nhunter2\nb: 1\n", Syntax, 2, "expected ':'"},
		{"  a: 1\n b: hunter2\n", Syntax, 2, "indentation"},
		{"a: {{ .hunter2 }}\n", Syntax, 1, "template"},
		{"a: &a [*a]\n", OverLimit, 1, "limit"},
		{"a: &a {<<: *a}\n", OverLimit, 1, "limit"},
		{"a: " + strings.Repeat("[", 101) + strings.Repeat("]", 101), OverLimit, 1, "deeper"},
		{strings.Repeat("{\"a\":", 101), OverLimit, 1, "deeper"},
		{"{\"a\": 1,\n\"b\": hunter2}", Syntax, 2, "expected a value"},
		{"{\"a\": 1,\nb\": \"hunter2\"}", Syntax, 2, "double quotes"},
		{"{\"a\": \"hunter2\n\"}", Syntax, 1, "closing quote"},
		{"{\"a\": ,\n\"b\": 1}", Syntax, 1, "expected a value"},
		{"{\"a\": 1},\n\"b\": 1}", Syntax, 1, "too early"},
		{"{\"a\":\n\"hunter2", Cut, 2, "ends"},
	}
	for _, test := range tests {
		parse := newParser().YAML
		if test.text[0] == '{' {
			parse = newParser().Flow
		}
		_, err := parse([]byte(test.text), 1, NewScope(1000))
		if err == nil || err.Cause != test.cause || err.Line != test.line ||
			!strings.Contains(err.Message, test.says) || strings.Contains(err.Message, "hunter2") {
			t.Errorf("%q: got %#v", test.text, err)
		}
	}
}
