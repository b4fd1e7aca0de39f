package parse

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"sigs.k8s.io/yaml"
)

// regularSeeds are all forms that the fast path is meant to take.
var regularSeeds = []string{
	"a: 1\nb:\n  c: [] # note\n  d: {}\n# note\ne:\n- f: g\n  h: i\n- - j\n  - k\n-\n  l: m\nz:\n",
	"a: one\n  two\n\n  - three\nb: x:y#z \"q\" \\\nc:\n  on its own line\n",
	"a: \"one \\\n  \\ two\\n\n\n  three\\u00e9\\x41\\U0001F600\\t\\\"\"\nb: 'it''s\n  \"so\"'\n\"c d\": ''\n'e': \"\"\n",
	"a: |\n  one\n\n   two\n\nb: |-\n  # x\nc: |+\n  y\n\n\nd: |2-\n     z\n  w\nf: |2+\n\ng: |1\n\ne:\n- |\n\n  v",
	"a: [yes, No, null, 0x1F, 0o17, 017, 089, 1_000, 1e3, 1.50, .5, -0, 0b11, 1.2.3, 100m, 2026-12-25]\n",
	"a: +1\nb: 18446744073709551615\nc: 1e400\nd: 12:30\ne: --port=80\nf: 2026-12-25T11:37:40Z\ng: é ✓\nh: 0b-1\ni: ~\n",
	"{\n  a: \"b\",\n  c: [{\n    d.e/f: 1,\n  }, {}],\n  \"g h\": true, # note\n}\n",
	"  metadata:\n    annotations:\n      kubectl.kubernetes.io/last-applied-configuration: |\n        {}\n    managedFields:\n    - a: b\n",
}

// unusualSeeds are left to the library.
var unusualSeeds = []string{
	"a: &x {b: 1, c: 2}\nd:\n  c: 3\n  <<: *x\ne:\n  <<: [{b: 5}, *x]\n  c: 4\n",
	"a: >-\n  one\n  two\nb: !!str 1\nc: !!int \"2\"\nd: !!binary aGk=\ne: !custom 3\nf: !!float 4\n",
	"a: 1\nb: 2\na: 3\n",
	"1: a\ntrue: b\n2.50: c\n? d\n: e\n",
	"a:\tb\nc : d\n",
	"a: [b c, {d}, e: f]\n",
	"a: \"x\ny\"\n",
}

func addYAMLSeeds(f *testing.F) {
	for _, seeds := range [][]string{regularSeeds, unusualSeeds, samples(f, "*yaml"), {"a: b: c\n", " a: b\nc: d\n", "a: .inf\n"}} {
		for _, seed := range seeds {
			f.Add([]byte(seed))
		}
	}
}

func FuzzRegularYAML(f *testing.F) {
	addYAMLSeeds(f)
	f.Fuzz(func(t *testing.T, text []byte) { checkFastPath(t, text) })
}

// checkFastPath holds the fast path to sigs.k8s.io/yaml for values and to the node API for lines, if it takes text.
func checkFastPath(t *testing.T, text []byte) (taken bool) {
	t.Helper()
	p := newParser()
	fast, taken := p.regularYAML(text, 1)
	if !taken {
		return false
	}
	have := canonical(t, fast.JSON)
	slow, failure := p.libraryYAML(text, 1, converter{})
	if failure != nil {
		t.Fatalf("%q: the fast path gave %s, and the library %v", text, have, failure)
	}
	if have != canonical(t, slow.JSON) || lineTable(t, fast) != lineTable(t, slow) {
		t.Fatalf("%q:\nfast path: %s %s\nlibrary:   %s %s", text, fast.JSON, lineTable(t, fast), slow.JSON, lineTable(t, slow))
	}
	// Redaction masks are not YAML.
	if !bytes.Contains(text, []byte("***")) {
		if want, err := yaml.YAMLToJSON(text); err != nil || have != canonical(t, string(want)) {
			t.Fatalf("%q: got %s, want %s, %v", text, have, want, err)
		}
	}
	return true
}

// FuzzYAML holds whatever both can read to sigs.k8s.io/yaml.
func FuzzYAML(f *testing.F) {
	addYAMLSeeds(f)
	f.Fuzz(func(t *testing.T, text []byte) {
		got, failure := newParser().YAML(text, 1, NewScope(1000))
		if failure != nil {
			return
		}
		lineTable(t, got)
		have := canonical(t, got.JSON)
		// The node API hides the bare tag "!", and byte order marks are the splitter's job.
		if hasBareTag(string(text)) || !utf8.Valid(text) || bytes.Contains(text, []byte("\ufeff")) {
			return
		}
		// Between keys such as 1 and "1", the reference picks at random.
		var want []byte
		for range 200 {
			var err error
			if want, err = yaml.YAMLToJSON(text); err != nil || have == canonical(t, string(want)) {
				return
			}
		}
		t.Fatalf("got %s, want %s", got.JSON, want)
	})
}

func hasBareTag(text string) bool {
	for _, after := range strings.Split(text, "!")[1:] {
		if after != "" && (after[0] < 'a' || after[0] > 'z') {
			return true
		}
	}
	return strings.HasSuffix(text, "!")
}

// FuzzJSON holds the compactor to encoding/json.
func FuzzJSON(f *testing.F) {
	for _, seed := range append(samples(f, "*.json"),
		`{"a":1,"\u0061":[true,false,null,-0.5e+3],"b":{"c":"\n\"é\ud83d\ude00"},"b":{}}`, `[01]`, `{"a":"\x"}`, `{"a":1,}`, `"a`,
		`{"metadata":{"managedFields":[{}],"name":"a"}}`) {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		got, end, err := newParser().JSON(text, 1)
		if err != nil {
			if err.Cause != OverLimit && json.Valid(text) {
				t.Fatalf("refused valid JSON: %v", err)
			}
			return
		}
		lineTable(t, got)
		have, want := canonical(t, got.JSON), canonical(t, string(text[:end]))
		if !utf8.ValidString(got.JSON) || utf8.Valid(text) && have != want {
			t.Fatalf("got %s, want %s", have, want)
		}
	})
}
