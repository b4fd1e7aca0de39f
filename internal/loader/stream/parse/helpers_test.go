package parse

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/document"
)

func newParser() *Parser { return &Parser{MaxDepth: 100} }

// canonical spells equal JSON values alike, less the fields that the parsers leave out.
func canonical(t testing.TB, text string) string {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil || !json.Valid([]byte(text)) {
		t.Fatalf("not JSON: %q", text)
	}
	prune(value, elsewhere)
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func prune(value any, where place) {
	switch value := value.(type) {
	case map[string]any:
		for key, child := range value {
			if under(where, key) == nowhere {
				delete(value, key)
			}
			prune(child, under(where, key))
		}
	case []any:
		for _, child := range value {
			prune(child, elsewhere)
		}
	}
}

// lineTable lists every path with its line, and fails on a repeated key.
func lineTable(t testing.TB, doc document.Document) string {
	t.Helper()
	var table []string
	seen := map[string]bool{}
	doc.Walk(nil, func(path []string, line int, _ document.Value) bool {
		quoted := fmt.Sprintf("%q", path)
		if seen[quoted] {
			t.Fatalf("%s is repeated in %s", quoted, doc.JSON)
		}
		seen[quoted] = true
		table = append(table, fmt.Sprintf("%s@%d", strings.Join(path, "."), line))
		return true
	})
	checkOutline(t, doc)
	return strings.Join(table, " ")
}

// checkOutline holds what is read through a document's outline to what a search finds.
func checkOutline(t testing.TB, doc document.Document) {
	t.Helper()
	sections := map[string]document.Value{}
	for key, section := range doc.Sections() {
		sections[key] = section.Value
		if got := maps.Collect(section.Fields()); !maps.Equal(got, maps.Collect(section.Value.Fields())) {
			t.Fatalf("%s: %q has the fields %v", doc.JSON, key, got)
		}
	}
	if !maps.Equal(sections, maps.Collect(doc.Root().Fields())) {
		t.Fatalf("%s has the sections %v", doc.JSON, sections)
	}
}

func samples(t testing.TB, pattern string) (texts []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("..", "testdata", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples match %s: %v", pattern, err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, strings.TrimPrefix(strings.ReplaceAll(string(text), "\r\n", "\n"), "---\n"))
	}
	return texts
}
