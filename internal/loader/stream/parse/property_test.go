package parse

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

var rounds = flag.Int("rounds", 3000, "how many random cases each property test tries")

// fragments are what YAML gives a meaning to, which blind fuzzing is slow to put together.
var fragments = []string{
	" ", " ", "  ", "\n", "\n", "\n ", "\n  ", "\n    ", "\n\n", "- ", "-", ": ", ":", "#", " #", `"`, "'", "''", `\`, `\n`, "\\\n",
	"|", "|-", "|+", "|1", "|2-", ">", "{", "}", "[", "]", ",", "?", "&", "*", "%", "@", "---", "...", "<<", "~", "=",
	"a", "key", "k: ", "true", "n", "null", "0", "1", "0x", "e", ".", "_", "+", "é", "\u00a0", "😀", "2026-12-25", "some longer words",
}

func randomText(random *rand.Rand, parts int) string {
	var text strings.Builder
	for range parts {
		text.WriteString(fragments[random.IntN(len(fragments))])
	}
	return text.String()
}

func randomValue(random *rand.Rand, depth int) any {
	switch choice := random.IntN(8); {
	case depth == 0 || choice < 2 && depth < 4:
		entries := map[string]any{}
		for range random.IntN(4) {
			entries[[]string{"a", "b.c/d", "e:f", "metadata"}[random.IntN(4)]] = randomValue(random, depth+1)
		}
		return entries
	case choice == 2 && depth < 4:
		elements := make([]any, random.IntN(3))
		for i := range elements {
			elements[i] = randomValue(random, depth+1)
		}
		return elements
	case choice == 3:
		return []any{nil, true, random.Int64N(1000) - 500, random.NormFloat64()}[random.IntN(4)]
	case choice == 4:
		// One long line, which the writer folds.
		return strings.ReplaceAll(randomText(random, 80), "\n", " ")
	default:
		return randomText(random, random.IntN(6))
	}
}

func TestAnyValueThatKubectlWritesTakesTheFastPath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range *rounds {
		value, err := json.Marshal(randomValue(random, 0))
		if err != nil {
			t.Fatal(err)
		}
		text, err := yaml.JSONToYAML(value)
		if err != nil {
			t.Fatal(err)
		}
		if !checkFastPath(t, text) {
			t.Fatalf("left to the library: %q", text)
		}
	}
}

func TestFastPathAgreesWithTheLibraryOnEditedText(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	taken := 0
	for range *rounds {
		text := []byte(regularSeeds[random.IntN(len(regularSeeds))])
		for range 1 + random.IntN(3) {
			at := random.IntN(len(text) + 1)
			end := min(len(text), at+random.IntN(3)*random.IntN(6))
			text = slices.Replace(text, at, end, []byte(randomText(random, random.IntN(3)))...)
		}
		if checkFastPath(t, text) {
			taken++
		}
	}
	if taken < *rounds/10 {
		t.Errorf("the fast path took only %d of %d", taken, *rounds)
	}
}
