package policies_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/fixture"
	"github.com/condcheck/condcheck/internal/health"
)

var (
	seed    = flag.Uint64("seed", 1, "seed of the property tests")
	damages = flag.Int("damages", 4, "how many damaged copies of each fixture to judge; 0 is all of them")
)

func TestNoPolicyErrsOnADamagedObject(t *testing.T) {
	eachSample(t, func(t *testing.T, runner *fixture.Runner, s *sample) {
		objects := decodeObjects(t, s)
		var all []damage
		for i, object := range objects {
			all = append(all, damagesOf(fmt.Sprintf("object %d: ", i+1), "", object, nil)...)
		}
		randomFor(s).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		for _, d := range all[:min(len(all), cmp.Or(*damages, len(all)))] {
			d.do()
			if _, err := judge(t, runner, s, objects); err != nil {
				t.Errorf("%s: %s: %v", s, d.what, err)
			}
			d.undo()
		}
	})
}

func TestHealthyNeedsAStatus(t *testing.T) {
	silentWhenFine := map[health.GroupKind]bool{}
	for _, s := range allSamples(t) {
		if !s.hasStatus && s.Want.Status == health.Healthy {
			silentWhenFine[s.kind] = true
		}
	}
	eachSample(t, func(t *testing.T, runner *fixture.Runner, s *sample) {
		if !s.hasStatus || silentWhenFine[s.kind] {
			return
		}
		objects := decodeObjects(t, s)
		delete(objects[0], "status")
		if got, err := judge(t, runner, s, objects); err != nil || got.status == health.Healthy {
			t.Errorf("%s: without its status: %+v, error %v", s, got, err)
		}
	})
}

func TestTheOrderOfConditionsDoesNotMatter(t *testing.T) {
	eachSample(t, func(t *testing.T, runner *fixture.Runner, s *sample) {
		objects := decodeObjects(t, s)
		lists := conditionLists(objects[0])
		if len(lists) == 0 {
			return
		}
		want, err := judge(t, runner, s, objects)
		if err != nil {
			t.Fatalf("%s: %v", s, err)
		}
		random := randomFor(s)
		for _, reorder := range []func([]string){
			slices.Reverse[[]string],
			func(types []string) {
				random.Shuffle(len(types), func(i, j int) { types[i], types[j] = types[j], types[i] })
			},
		} {
			for _, list := range lists {
				reorderByType(list, reorder)
			}
			got, err := judge(t, runner, s, objects)
			if got.path = want.path; err != nil || got != want { // The position of a condition is part of its path.
				t.Errorf("%s: reordered: %+v, error %v; want %+v", s, got, err, want)
			}
		}
	})
}

// randomFor depends on the fixture's name alone, so that adding another one does not change what is tried.
func randomFor(s *sample) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(s.beside + s.Name))
	return rand.New(rand.NewPCG(*seed, hash.Sum64()))
}

func decodeObjects(t *testing.T, s *sample) []map[string]any {
	t.Helper()
	objects := make([]map[string]any, 1+len(s.Context))
	for i, raw := range slices.Concat([]json.RawMessage{s.Object}, s.Context) {
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.UseNumber()
		if err := decoder.Decode(&objects[i]); err != nil {
			t.Fatalf("%s: %v", s, err)
		}
	}
	return objects
}

type verdict struct {
	status          health.Status
	reason, message string
	terminal, gates bool
	// path is the deciding field, in the form of damage.path.
	path string
}

// judge runs the sample with these objects in place of its own. A policy's error is an error.
func judge(t *testing.T, runner *fixture.Runner, s *sample, objects []map[string]any) (verdict, error) {
	t.Helper()
	encoded := make([]json.RawMessage, len(objects))
	for i, object := range objects {
		encoded[i] = must(t, func() ([]byte, error) { return json.Marshal(object) })
	}
	changed := s.Case
	changed.Object, changed.Context = encoded[0], encoded[1:]
	entry, report, err := runner.Judge(t.Context(), &changed)
	if err != nil {
		return verdict{}, err
	}
	for _, problem := range report.Problems {
		if problem.Type == health.PolicyError {
			return verdict{}, problem
		}
	}
	return verdict{entry.Status, entry.Reason, entry.Message, entry.Terminal, entry.Gates, "." + strings.Join(entry.Path, ".")}, nil
}

// damage removes one field, or gives it another type.
type damage struct {
	what, path string
	// was and is are the field's value before and after; nil is none.
	was, is  any
	do, undo func()
}

// identity is what makes a document an object, and tells it from the others.
var identity = []string{"", ".apiVersion", ".kind", ".metadata", ".metadata.name", ".metadata.namespace"}

var replacements = []any{nil, "text", json.Number("7"), true, []any{"text"}, map[string]any{"key": "text"}}

func damagesOf(prefix, path string, value any, set func(any)) []damage {
	var all []damage
	for _, replacement := range replacements {
		if reflect.TypeOf(replacement) != reflect.TypeOf(value) && !slices.Contains(identity, path) {
			what := fmt.Sprintf("%s%s is %v", prefix, path, replacement)
			all = append(all, damage{what, path, value, replacement, func() { set(replacement) }, func() { set(value) }})
		}
	}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			all = append(all, damagesOf(prefix, path+"."+key, value[key], func(next any) {
				if value[key] = next; next == nil {
					delete(value, key)
				}
			})...)
		}
	case []any:
		for i, item := range value {
			all = append(all, damagesOf(prefix, fmt.Sprintf("%s.%d", path, i), item, func(next any) { value[i] = next })...)
		}
	}
	return all
}

// conditionLists finds the lists of several conditions, at any depth.
func conditionLists(value any) [][]any {
	var lists [][]any
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if list, ok := value[key].([]any); ok && key == "conditions" && len(list) > 1 {
				lists = append(lists, list)
			}
			lists = append(lists, conditionLists(value[key])...)
		}
	case []any:
		for _, item := range value {
			lists = append(lists, conditionLists(item)...)
		}
	}
	return lists
}

// reorderByType keeps the order within a repeated type, where the last one counts.
func reorderByType(conditions []any, reorder func([]string)) {
	typeOf := func(condition any) string {
		fields, _ := condition.(map[string]any)
		return fmt.Sprint(fields["type"])
	}
	var types []string
	for _, condition := range conditions {
		types = append(types, typeOf(condition))
	}
	reorder(types)
	slices.SortStableFunc(conditions, func(a, b any) int {
		return slices.Index(types, typeOf(a)) - slices.Index(types, typeOf(b))
	})
}
