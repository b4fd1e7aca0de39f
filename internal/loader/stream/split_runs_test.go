package stream

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A space after each item keeps a list from being read in runs, and changes nothing else.
func itemByItem(list string) string {
	return strings.ReplaceAll(list, "\n        },\n", "\n        }, \n")
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func TestRunsReadAsSingleItemsDo(t *testing.T) {
	const boundary = "\n        },\n        {"
	count := 8 * batchBytes / len(sample(t, "deployment.json"))
	sound := listOf(t, "json", count)
	if got := read(t, sound, Options{}); len(got.Objects) != count || got.Problems != nil {
		t.Fatalf("got %d of %d objects, and %v", len(got.Objects), count, got.Problems)
	}
	damages := []string{
		"\n", "\nWarning: v1 Endpoints is deprecated\n", "\nError from server (Forbidden): pods is forbidden\n", boundary,
		`"`, "{", "}", "]", ",", "\n        7,\n", "\n    ],\n    \"kind\": \"List\"\n}\n" + sound[:len(sound)/3], "\n---\n" + podYAML("a"),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 5 * len(damages) {
		at := random.IntN(len(sound) / 2)
		switch round / len(damages) {
		case 0:
			at += strings.Index(sound[at:], boundary) + len("\n        },")
		case 1, 2:
			at += strings.IndexByte(sound[at:], '\n')
		}
		damage := damages[round%len(damages)]
		text := sound[:at] + damage + sound[at:]
		got, want := outline(read(t, text, Options{})), outline(read(t, itemByItem(text), Options{}))
		if !slices.Equal(got, want) {
			t.Errorf("%.40q at %d: only in runs %q, only item by item %q", damage, at, without(got, want), without(want, got))
		}
	}
}
