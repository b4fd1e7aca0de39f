package check_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand"
	"os"
	"slices"
	"testing"
	"testing/quick"

	"sigs.k8s.io/yaml"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/report"
)

type object = map[string]any

func itemsOf(t testing.TB, path string) []object {
	t.Helper()
	var list struct{ Items []object }
	if err := yaml.Unmarshal(must(os.ReadFile(path)), &list); err != nil {
		t.Fatal(err)
	}
	return list.Items
}

func shopItems(t testing.TB) []object { return itemsOf(t, shop+"after.yaml") }

// asJSON and asYAML sort keys as kubectl does, so kind follows items.
func asJSON(items []object) []byte {
	return must(json.MarshalIndent(object{"apiVersion": "v1", "kind": "List", "items": items}, "", "    "))
}

func asYAML(items []object) []byte { return must(yaml.JSONToYAML(asJSON(items))) }

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

func forSeeds(t *testing.T, count int, holds func(*rand.Rand) bool) {
	t.Helper()
	property := func(seed int64) bool { return holds(rand.New(rand.NewSource(seed))) }
	if err := quick.Check(property, &quick.Config{MaxCount: count, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

func TestVerdictsSurviveOrderFormatAndSplitting(t *testing.T) {
	checker, items := newChecker(t, check.Settings{}), shopItems(t)
	original := judge(t, checker, shop+"after.yaml")
	want := verdicts(original)
	forSeeds(t, 8, func(random *rand.Rand) bool {
		shuffle(random, items)
		for _, item := range items {
			status, _ := item["status"].(object)
			conditions, _ := status["conditions"].([]any)
			shuffle(random, conditions)
		}
		var paths []string
		for part := range slices.Chunk(items, 1+len(items)/(1+random.Intn(9))) {
			encode := []func([]object) []byte{asJSON, asYAML}[random.Intn(2)]
			paths = append(paths, write(t, fmt.Sprint("part", len(paths)), encode(part)))
		}
		r := judge(t, checker, paths...)
		got := verdicts(r)
		for id := range want {
			if got[id] != want[id] {
				t.Errorf("%s is %+v, want %+v", id, got[id], want[id])
			}
		}
		return !t.Failed() && len(got) == len(want) && r.ExitCode == original.ExitCode &&
			slices.EqualFunc(r.Incidents, original.Incidents, func(a, b *health.Incident) bool { return a.Fingerprint == b.Fingerprint })
	})
}

func TestReportsDoNotDependOnWorkers(t *testing.T) {
	reports := func(workers int) map[report.Format]string {
		r := judge(t, newChecker(t, check.Settings{
			Loader:      loader.Options{Workers: workers},
			ExpectPaths: []string{shop + "manifests"}, DefaultNamespace: "shop", BaselinePath: shop + "before.yaml",
		}), shop+"after.yaml")
		texts := map[report.Format]string{}
		for _, format := range report.Formats {
			texts[format] = render(t, format, r, report.Options{Verbose: true})
		}
		return texts
	}
	want := reports(1)
	forSeeds(t, 3, func(random *rand.Rand) bool {
		workers := 2 + random.Intn(15)
		for format, got := range reports(workers) {
			if got != want[format] {
				t.Errorf("the %s report differs with %d workers", format, workers)
			}
		}
		return !t.Failed()
	})
}

func TestACutListNeverPasses(t *testing.T) {
	checker := newChecker(t, check.Settings{})
	items := slices.DeleteFunc(itemsOf(t, shop+"before.yaml"), func(o object) bool { return o["kind"] != "Deployment" })[:4]
	for _, list := range [][]byte{asYAML(items), asJSON(items)} {
		if code := judge(t, checker, write(t, "whole", list)).ExitCode; code != health.ExitPass {
			t.Fatalf("the whole list gives exit %d", code)
		}
		start, end := bytes.Index(list, []byte("items")), bytes.LastIndex(list, []byte("kind"))
		forSeeds(t, 150, func(random *rand.Rand) bool {
			cut := list[:start+random.Intn(end-start)]
			if random.Intn(2) == 0 {
				// The end of a line is where a cut looks most like a whole.
				cut = cut[:bytes.LastIndexByte(cut, '\n')+1]
			}
			return judge(t, checker, write(t, "cut", cut)).ExitCode == health.ExitError
		})
	}
}
