package capture

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func TestWhatIsWrittenIsWhatIsOpened(t *testing.T) {
	kinds := []health.GroupKind{{Kind: "Pod"}, {Group: "apps", Kind: "Deployment"}, {Group: "v1.edp.example.com", Kind: "Realm"}}
	file := File{Record: Record{
		Time: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), Cluster: "staging", Context: "ci", Listed: map[string][]string{"": {"Node"}},
		// Text that looks like kubectl's own must stay text.
		Gaps: []string{"Error from server (Forbidden): no"},
		Logs: []Log{{Namespace: "shop", Pod: "web", Container: "app", Previous: true, Lines: []string{"error: \x1b[2J<gone>"}}},
	}}
	for _, kind := range kinds {
		file.Listed["shop"] = append(file.Listed["shop"], kind.String())
	}
	var text bytes.Buffer
	if err := file.Write(&text); err != nil {
		t.Fatal(err)
	}
	loaded, err := loader.Load(t.Context(), []string{"-"}, loader.Options{Stdin: &text})
	if err != nil {
		t.Fatal(err)
	}
	input, record := Open(loaded)
	if len(input.Objects)+len(input.Problems) > 0 || len(loaded.Objects) != 1 {
		t.Errorf("opened %v with the problems %v, from %v", input.Objects, input.Problems, loaded.Objects)
	}
	got := fmt.Sprint(record.Time, record.Cluster, input.Bundles[0].Context, input.Bundles[0].Gaps[0].Message, input.Logs[0].Previous, input.Logs[0].Lines)
	if want := fmt.Sprint(file.Time, file.Cluster, file.Context, file.Gaps[0], true, file.Logs[0].Lines); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	snap := snapshot.New(input)
	for _, kind := range kinds {
		here, elsewhere := snapshot.Target{Group: kind.Group, Kind: kind.Kind, Namespace: "shop"}, snapshot.Target{Group: kind.Group, Kind: kind.Kind, Namespace: "data"}
		if !snap.Collected(nil, here) || snap.Collected(nil, elsewhere) {
			t.Errorf("%s was listed in shop, and only there", kind)
		}
	}
	if !snap.Collected(nil, snapshot.Target{Kind: "Node", Namespace: "data"}) {
		t.Error("Nodes were listed for the whole cluster")
	}
}
