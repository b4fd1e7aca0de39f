package stream

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

// FuzzRead checks what holds for any bytes at all.
func FuzzRead(f *testing.F) {
	for _, test := range slices.Concat(soundShapes, damagedShapes, foreignShapes) {
		f.Add(test.text)
	}
	f.Fuzz(checkRead)
}

func checkRead(t *testing.T, text string) {
	result := read(t, text, Options{Limits: Limits{AliasExpansion: 1000}})
	if len(result.Objects) > 0 && result.Content != Dump || result.Content > Nothing && result.Content < Dump && len(result.Problems) == 0 {
		t.Fatalf("content %d with %q", result.Content, outline(result))
	}
	for _, object := range result.Objects {
		if !json.Valid([]byte(object.Body.JSON)) || object.Source.Line < 1 || object.Name == "" ||
			object.Get("kind").Text() != object.Kind || object.Kind == "Secret" && object.Get("data") != "" {
			t.Fatalf("got %+v", object)
		}
	}
}

var rounds = flag.Int("rounds", 5000, "how many random cases each property test tries")

// Splicing the known shapes reaches the splitter's corners sooner than changing bytes does.
func TestSplicedShapes(t *testing.T) {
	shapes := slices.Concat(soundShapes, damagedShapes, foreignShapes)
	random := rand.New(rand.NewPCG(1, 2))
	for range *rounds {
		var text string
		for range 1 + random.IntN(4) {
			part := shapes[random.IntN(len(shapes))].text
			if random.IntN(2) == 0 {
				part = part[:random.IntN(len(part))]
			}
			if random.IntN(3) == 0 {
				part = part[random.IntN(len(part)+1):]
			}
			text += part + []string{"", "", "\n", "\n\t", " ", "\n ", "\r", byteOrderMark}[random.IntN(8)]
		}
		checkRead(t, text)
	}
}

// FuzzWholeDocument holds the splitter to sigs.k8s.io/yaml: a sound document gives the objects that its JSON gives,
// or a problem. It never gives other objects in silence.
func FuzzWholeDocument(f *testing.F) {
	for _, test := range soundShapes {
		f.Add(test.text)
	}
	f.Add(yamlList(podItem("a")+"  spec:\n    text: |\n      - kind: List\n      ---\n    quoted: \"a\n      - b\"\n", podItem("b")))
	f.Fuzz(func(t *testing.T, text string) {
		whole, err := yaml.YAMLToJSONStrict([]byte(text))
		if err != nil || !isOneDocument(text) {
			return
		}
		got, want := read(t, text, Options{}), read(t, string(whole), Options{})
		if len(got.Problems)+len(want.Problems) > 0 {
			return
		}
		if have, wanted := bodies(t, got), bodies(t, want); !reflect.DeepEqual(have, wanted) {
			t.Fatalf("got %v\nwant %v", have, wanted)
		}
	})
}

// isOneDocument is false where the reference would ignore part of text, or where this package means to read it in
// another way: messages from kubectl, headings, tags, and line ends other than a line feed.
func isOneDocument(text string) bool {
	if strings.ContainsAny(text, "!\r\x00\u0085\u2028\u2029\ufeff") {
		return false
	}
	var nested strings.Builder
	for line := range strings.Lines(text) {
		if trimmed := []byte(strings.TrimSuffix(line, "\n")); isBoundary(trimmed) || isMessage(trimmed) {
			return false
		}
		nested.WriteString(" " + line)
	}
	_, err := yaml.YAMLToJSON([]byte("all:\n" + nested.String()))
	return err == nil
}

func bodies(t *testing.T, result Result) (decoded []map[string]any) {
	t.Helper()
	for _, object := range result.Objects {
		var body map[string]any
		if err := json.Unmarshal([]byte(object.Body.JSON), &body); err != nil {
			t.Skip("a number is too large to compare")
		}
		decoded = append(decoded, body)
	}
	return decoded
}
