package drift

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func withItems(t *testing.T, items []map[string]int) *snapshot.Object {
	t.Helper()
	list, err := json.Marshal(items)
	if err != nil {
		t.Fatal(err)
	}
	text := fmt.Sprintf(`{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"a"},"spec":{"items":%s}}`, list)
	object, err := snapshot.NewObject(document.Document{JSON: text}, health.Source{})
	if err != nil {
		t.Fatal(err)
	}
	return object
}

func TestOrderAndAdditionsNeverDifferAndAChangeAlwaysDoes(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		key := []string{"name", "path"}[seed%2]
		var wanted, live []map[string]int
		for i := range 1 + random.IntN(8) {
			size := 1 + random.IntN(3)
			wanted = append(wanted, map[string]int{key: i + 1, "size": size})
			live = append(live, map[string]int{key: i + 1, "size": size, "default": 1}, map[string]int{key: 100 + i, "size": size})
		}
		random.Shuffle(len(live), func(i, j int) { live[i], live[j] = live[j], live[i] })
		if found := Between(withItems(t, wanted), withItems(t, live)); len(found) > 0 {
			t.Fatalf("seed %d: %+v", seed, found)
		}
		changed := wanted[random.IntN(len(wanted))]
		changed["size"] = 9
		position := slices.IndexFunc(live, func(item map[string]int) bool { return item[key] == changed[key] })
		found := Between(withItems(t, wanted), withItems(t, live))
		if want := fmt.Sprintf("[spec items %d size]", position); len(found) != 1 || fmt.Sprint(found[0].Path) != want {
			t.Fatalf("seed %d: %+v, want one at %s", seed, found, want)
		}
	}
}
