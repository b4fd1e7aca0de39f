package document

import (
	"encoding/json"
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"
	"testing/quick"
)

func build(text string, lines ...int) Document {
	b := Builder{JSON: []byte(text)}
	for _, line := range lines {
		b.Mark(line)
	}
	return b.Document()
}

// example has brackets and escapes within strings, empty collections, and lines that jump both ways.
func example() Document {
	return build(`{"a.b":"x,\"]\\","empty":{},"list":[1,{"c":[]},null],"q\"":{"d":true}}`, 100, 101, 102, 103, 104, 105, 90000, 7, 108, 109)
}

func table(d Document, path ...string) string {
	var rows []string
	d.Walk(path, func(path []string, line int, _ Value) bool {
		rows = append(rows, fmt.Sprintf("%s@%d", strings.Join(path, "/"), line))
		return true
	})
	return strings.Join(rows, " ")
}

func TestGetAndLine(t *testing.T) {
	tests := []struct {
		path []string
		raw  Value
		line int
	}{
		{nil, example().Root(), 100},
		{[]string{"a.b"}, `"x,\"]\\"`, 101},
		{[]string{"list", "1", "c"}, `[]`, 90000},
		{[]string{"list", "2"}, `null`, 7},
		{[]string{`q"`, "d"}, `true`, 109},
		{[]string{"a"}, "", 100},
		{[]string{"list", "3"}, "", 103},
		{[]string{"list", "1", "x", "c"}, "", 105},
		{[]string{"a.b", "0"}, "", 101},
	}
	for _, test := range tests {
		if raw, line := example().Get(test.path...), example().Line(test.path); raw != test.raw || line != test.line {
			t.Errorf("%q: got %s on line %d", test.path, raw, line)
		}
	}
}

func TestADocumentWithoutLines(t *testing.T) {
	if got := table(Document{JSON: `{"a":[1]}`}); got != "@0 a@0 a/0@0" {
		t.Errorf("got %s", got)
	}
	if empty := (Document{}); empty.Get("a") != "" || empty.Line(nil) != 0 || table(empty) != "" {
		t.Error("the empty document has content")
	}
}

func TestWalk(t *testing.T) {
	if got := table(example(), "list"); got != "list@103 list/0@104 list/1@105 list/1/c@90000 list/2@7" {
		t.Errorf("got %s", got)
	}
	var lines []int
	example().Walk(nil, func(path []string, line int, _ Value) bool {
		lines = append(lines, line)
		return len(path) == 0
	})
	if !slices.Equal(lines, []int{100, 101, 102, 103, 108}) {
		t.Errorf("skipping children gave %v", lines)
	}
}

func TestChangesKeepLines(t *testing.T) {
	changes := map[string]Change{"a.b": Drop, "list": Enter, "list/0": Drop, "list/1": Blank}
	tests := []struct {
		doc         Document
		json, lines string
	}{
		{
			example().Edit(func(path []string, _ Value) Change { return changes[strings.Join(path, "/")] }),
			`{"empty":{},"list":["",null],"q\"":{"d":true}}`, `@100 empty@102 list@103 list/0@105 list/1@7 q"@108 q"/d@109`,
		},
		{example().At(`q"`).Prepend(Field{"kind", "Pod"}), `{"kind":"Pod","d":true}`, "@108 kind@108 d@109"},
		{example().At("empty").Prepend(Field{"kind", "Pod"}), `{"kind":"Pod"}`, "@102 kind@102"},
		{example().At("empty").Prepend(), `{}`, "@102"},
		{slices.Collect(example().Split("list"))[1], `{"c":[]}`, "@105 c@90000"},
		{example().At("absent"), "", ""},
	}
	for _, test := range tests {
		if test.doc.JSON != test.json || table(test.doc) != test.lines {
			t.Errorf("got %s with %s, want %s", test.doc.JSON, table(test.doc), test.json)
		}
	}
}

func TestTimeFields(t *testing.T) {
	var got []string
	for key, value := range Value(`{"a":"2026-01-02","b":["2026-01-03"],"2026-01-04":{"c":"2026-01-05T00:00:00Z","d":"text"}}`).TimeFields() {
		got = append(got, key+"="+value.Text())
	}
	if !slices.Equal(got, []string{"a=2026-01-02", "c=2026-01-05T00:00:00Z"}) {
		t.Errorf("got %v", got)
	}
}

func TestAnyBytesMakeAValidString(t *testing.T) {
	survives := func(raw []byte, text string) bool {
		raw = append(raw, text...)
		encoded, want := AppendString(nil, raw), string([]rune(string(raw)))
		var decoded string
		return json.Unmarshal(encoded, &decoded) == nil && decoded == want && Value("["+string(encoded)+"]").Get("0").Text() == want
	}
	if err := quick.Check(survives, &quick.Config{MaxCount: 500, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}
