package snapshot_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func inputOf(t *testing.T, dump string) *snapshot.Input {
	t.Helper()
	input, err := loader.Load(t.Context(), []string{"-"}, loader.Options{Stdin: strings.NewReader(dump)})
	if err != nil || len(input.Problems) > 0 {
		t.Fatal(err, input.Problems)
	}
	return input
}

func TestIndexedQueriesAgreeWithAScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var dump strings.Builder
	for i := range 300 {
		fmt.Fprintf(&dump, `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"p%d","namespace":"n%d","labels":{"a":"%d","k%d":"x"},`+
			`"creationTimestamp":"2026-01-01T10:%02d:00Z"},"spec":{"ports":[%d,%d]}}`+"\n",
			i, random.IntN(3), random.IntN(5), random.IntN(2), random.IntN(60), random.IntN(4), random.IntN(4))
	}
	snap := snapshot.New(inputOf(t, dump.String()))
	for _, text := range []string{"", "a=1", "a in (1,3),k0", "a!=2", "a=1,k1=x", "!k0", "a=9"} {
		selector, err := labels.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, namespace := range []string{"n0", "n2", "none", snapshot.AllNamespaces} {
			want := slices.DeleteFunc(slices.Clone(snap.Objects), func(o *snapshot.Object) bool {
				return !o.Matches(selector) || !strings.Contains(string(o.Get("spec", "ports")), "2") ||
					namespace != snapshot.AllNamespaces && o.Namespace != namespace
			})
			query := snapshot.Query{
				Target: snapshot.Target{Kind: "Pod", Namespace: namespace}, Selector: selector,
				Where: []snapshot.FieldMatch{{Path: []string{"spec", "ports", "*"}, Value: "2"}},
			}
			if got := snap.List(nil, query); !slices.Equal(got, want) {
				t.Errorf("%q in %s: got %d objects, want %d", text, namespace, len(got), len(want))
			}
			query.Limit = 3
			if got := snap.List(nil, query); !slices.Equal(got, want[:min(3, len(want))]) {
				t.Errorf("%q in %s: got %v as the first three", text, namespace, got)
			}
			query.Newest = true
			slices.SortStableFunc(want, func(a, b *snapshot.Object) int {
				return cmp.Compare(b.Get("metadata", "creationTimestamp"), a.Get("metadata", "creationTimestamp"))
			})
			if got := snap.List(nil, query); !slices.Equal(got, want[:min(3, len(want))]) {
				t.Errorf("%q in %s: got %v as the newest three", text, namespace, got)
			}
		}
	}
}

func TestCaptureTime(t *testing.T) {
	const dump = `{apiVersion: x.io/v1, kind: Certificate, metadata: {name: a, creationTimestamp: "2026-01-01T10:00:00Z"},
  status: {notAfter: "2030-01-01T00:00:00Z", conditions: [{type: Ready, lastTransitionTime: "2026-01-01T12:00:00Z"}]}}`
	at := func(hour, minute int) time.Time { return time.Date(2026, 1, 1, hour, minute, 0, 0, time.UTC) }
	for name, c := range map[string]struct {
		recorded, want time.Time
		source         health.ClockSource
	}{
		"no record":                    {time.Time{}, at(12, 0), health.ClockInferred},
		"a later record":               {at(15, 0), at(15, 0), health.ClockBundle},
		"the start of collection":      {at(11, 55), at(11, 55), health.ClockBundle},
		"a record that cannot be true": {at(9, 0), at(12, 0), health.ClockInferred},
	} {
		input := inputOf(t, dump)
		input.Bundles = []health.Bundle{{CapturedAt: c.recorded}}
		if snap := snapshot.New(input); !snap.Now.Equal(c.want) || snap.Clock != c.source {
			t.Errorf("%s: got %s (%s), want %s (%s)", name, snap.Now, snap.Clock, c.want, c.source)
		}
	}
}
