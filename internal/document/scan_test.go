package document

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// awkward builds JSON whose strings are full of what the scans look for, at every offset within a word.
type awkward struct {
	*rand.Rand
	dates []string
}

func (a *awkward) text() string {
	parts := []string{`"`, `\`, `{`, `}`, `[`, `]`, `,`, `:`, `":"2026-01-02`, `-`, `|`, `é`, `a`, `plain text`}
	text := ""
	for range a.IntN(5) {
		text += parts[a.IntN(len(parts))]
	}
	return text
}

func (a *awkward) value(depth int) any {
	switch choice := a.IntN(6); {
	case choice == 0 || depth == 0:
		return []any{nil, true, 12, -1.5}[a.IntN(4)]
	case choice == 1:
		return a.text()
	case choice == 2:
		list := make([]any, a.IntN(4))
		for i := range list {
			list[i] = a.value(depth - 1)
		}
		return list
	default:
		return a.fields(depth)
	}
}

func (a *awkward) fields(depth int) map[string]any {
	fields := map[string]any{}
	for i := range a.IntN(4) {
		key := a.text() + strings.Repeat("k", i+1) + string(rune('0'+i))
		if a.IntN(4) == 0 {
			fields[key], a.dates = "2026-12-25", append(a.dates, key)
		} else {
			fields[key] = a.value(depth - 1)
		}
	}
	return fields
}

func TestScansAgreeWithEncodingJSON(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		source := awkward{Rand: random}
		text, err := json.Marshal(source.fields(4))
		var want map[string]json.RawMessage
		if err != nil || json.Unmarshal(text, &want) != nil {
			t.Fatal(string(text), err)
		}
		got := maps.Collect(Value(text).Fields())
		if !maps.EqualFunc(got, want, func(a Value, b json.RawMessage) bool { return string(a) == string(b) }) {
			t.Fatalf("fields of %s: got %v", text, got)
		}
		var dates []string
		for key := range Value(text).TimeFields() {
			dates = append(dates, key)
		}
		if !slices.Equal(slices.Sorted(slices.Values(dates)), slices.Sorted(slices.Values(source.dates))) {
			t.Fatalf("dates of %s: got %q, want %q", text, dates, source.dates)
		}
	}
}
