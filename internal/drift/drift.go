// Package drift finds the fields in which a live object is not as its manifest has it. It knows how Kubernetes
// stores objects, and leaves it to policies to say which differences matter.
package drift

import (
	"maps"
	"slices"
	"strconv"

	"github.com/condcheck/condcheck/internal/digest"
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// State is how a field differs.
type State string

// The states of a difference.
const (
	Changed State = "changed"
	Absent  State = "absent"
	// Unknown is for a value of a ConfigMap or Secret that the snapshot cannot compare.
	Unknown State = "unknown"
)

// Difference is one field that the manifest sets. If it is absent, so is all below it.
type Difference struct {
	State State
	// Field names it for people, as in spec.containers[app].env[LEVEL].value.
	Field string
	// Keys leads to it, with "*" for each list item.
	Keys []string
	// Path leads to it in the live object. For a list item that is absent, it leads to the list.
	Path []string
	// Wanted and Live are empty for the values of ConfigMaps and Secrets. A list of scalars is one value.
	Wanted, Live document.Value
}

// Between gives the differences in the manifest's order. What only the live object has is none, nor is the order of
// a list of maps, nor a zero value that was left out.
func Between(manifest, live *snapshot.Object) []Difference {
	var found []Difference
	digested := digest.Holds(manifest.APIVersion, manifest.Kind)
	for key, wanted := range manifest.Body.Root().Fields() {
		switch at := (place{}).key(key); {
		case key == "metadata":
			for _, part := range []string{"labels", "annotations"} {
				found = compare(found, at.key(part), wanted.Get(part), live.Get(key, part))
			}
		case key == "apiVersion", key == "kind", key == "status":
		case digested && (key == "data" || key == "binaryData" || key == digest.SavedField):
		default:
			found = compare(found, at, wanted, live.Get(key))
		}
	}
	return compareDigests(found, manifest.Digests, live.Digests)
}

func compareDigests(found []Difference, manifest, live digest.Set) []Difference {
	wanted, held := maps.Collect(manifest.All()), maps.Collect(live.All())
	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		value, present := held[key]
		equal, known := digest.Compare(wanted[key], value)
		switch at := (place{}).key("data").key(key); {
		case !present && live != "":
			found = append(found, at.differs(Absent, "", ""))
		case !present, !known, wanted[key] == digest.Empty && !equal:
			// The last is a value that the manifest may have left for a controller to fill in.
			found = append(found, at.differs(Unknown, "", ""))
		case !equal:
			found = append(found, at.differs(Changed, "", ""))
		}
	}
	return found
}

func compare(found []Difference, at place, wanted, live document.Value) []Difference {
	switch {
	case wanted == live, wanted.IsNull(), live.IsNull() && isZero(wanted):
	case live.IsNull():
		found = append(found, at.differs(Absent, wanted, ""))
	case wanted.IsMap() && live.IsMap():
		held := maps.Collect(live.Fields())
		for key, value := range wanted.Fields() {
			found = compare(found, at.key(key), value, held[key])
		}
	case wanted.IsList() && live.IsList() && slices.ContainsFunc(slices.Collect(wanted.Elements()), document.Value.IsCollection):
		found = compareItems(found, at, slices.Collect(wanted.Elements()), slices.Collect(live.Elements()))
	case !sameScalars(wanted, live):
		found = append(found, at.differs(Changed, wanted, live))
	}
	return found
}

// sameScalars takes 80 for "80" and 2.0 for 2, also in lists.
func sameScalars(a, b document.Value) bool {
	if a.IsList() && b.IsList() {
		return slices.EqualFunc(slices.Collect(a.Elements()), slices.Collect(b.Elements()), sameScalars)
	}
	return !a.IsCollection() && !b.IsCollection() && a.Plain() == b.Plain()
}

// isZero is true of what Go's omitempty leaves out, and of a map that holds nothing else.
func isZero(value document.Value) bool {
	if !value.IsMap() {
		return value.IsNull() || value == `""` || value == "false" || value == "[]" || value.IsNumber() && value.Result().Num == 0
	}
	for _, child := range value.Fields() {
		if !isZero(child) {
			return false
		}
	}
	return true
}

// place is where a comparison stands.
type place struct {
	field      string
	keys, path []string
}

func (p place) key(key string) place {
	field := key
	if p.field != "" {
		field = p.field + "." + key
	}
	return place{field, append(slices.Clip(p.keys), key), append(slices.Clip(p.path), key)}
}

// item is for an item that the live list has at a position, or lacks if that is negative.
func (p place) item(label string, position int) place {
	next := place{p.field + "[" + label + "]", append(slices.Clip(p.keys), "*"), p.path}
	if position >= 0 {
		next.path = append(slices.Clip(p.path), strconv.Itoa(position))
	}
	return next
}

func (p place) differs(state State, wanted, live document.Value) Difference {
	return Difference{State: state, Field: p.field, Keys: p.keys, Path: p.path, Wanted: wanted, Live: live}
}
