package policies_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Objects share evaluations and rule values. That must never change what is said about one of them.
func TestSharingChangesNoVerdict(t *testing.T) {
	t.Parallel()
	samples := allSamples(t)
	snap := oneSnapshot(t, samples)
	if len(snap.Objects) < len(samples) {
		t.Fatalf("%d fixtures gave only %d objects", len(samples), len(snap.Objects))
	}
	judge := func(options engine.Options) []engine.Output {
		e := must(t, func() (*engine.Engine, error) { return engine.New(must(t, loadCatalog), options) })
		return must(t, func() (*engine.Judgement, error) {
			return e.Judge(t.Context(), snap, engine.Request{Follow: snap.Objects})
		}).Outputs
	}
	shared, unshared := judge(engine.Options{Workers: 1}), judge(engine.Options{Unshared: true})
	for i, object := range snap.Objects {
		if !reflect.DeepEqual(shared[i], unshared[i]) {
			t.Errorf("%s:\nshared   %+v\nunshared %+v", object, shared[i], unshared[i])
		}
	}
}

// oneSnapshot keeps the fixtures apart by their namespace, or by their name where they have none.
func oneSnapshot(t *testing.T, samples []*sample) *snapshot.Snapshot {
	t.Helper()
	namespace, name := regexp.MustCompile(`"namespace":"([^"]+)"`), regexp.MustCompile(`("metadata":\{.*?"name":"[^"]+)"`)
	var dump bytes.Buffer
	for i, s := range samples {
		for j, object := range append([]json.RawMessage{s.Object}, s.Context...) {
			if j == 0 && !namespace.Match(object) {
				object = name.ReplaceAll(object, fmt.Appendf(nil, `${1}-%d"`, i))
			}
			dump.Write(append(namespace.ReplaceAll(object, fmt.Appendf(nil, `"namespace":"${1}-%d"`, i)), '\n'))
		}
	}
	snap := snapshot.New(must(t, func() (*snapshot.Input, error) {
		return loader.Load(t.Context(), []string{"-"}, loader.Options{Stdin: &dump})
	}))
	snap.SetTime(time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC), health.ClockFlag)
	return snap
}
