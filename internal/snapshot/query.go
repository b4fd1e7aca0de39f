package snapshot

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/condcheck/condcheck/internal/document"
)

// Query narrows the objects of one kind in one namespace.
type Query struct {
	Target
	// Selector may be nil.
	Selector labels.Selector
	// LabelsAt is where Selector looks, if not at metadata.labels.
	LabelsAt []string
	Where    []FieldMatch
	// Has is the path of a field that must be there and not empty.
	Has []string
	// Limit is the most objects to return; zero is all.
	Limit int
	// Newest orders by metadata.creationTimestamp, the latest first.
	Newest bool
}

// FieldMatch wants a scalar at a path, in which "*" stands for any list item.
type FieldMatch struct {
	Path  []string
	Value string
}

// List returns the objects in the viewer's cluster that match, in the snapshot's order unless the query wants the newest.
func (s *Snapshot) List(viewer *Object, query Query) []*Object {
	var found []*Object
	for _, scope := range s.scopes(query.Target) {
		candidates, earlier := s.candidates(scope, query), len(found)
		if query.Newest {
			candidates = s.newestFirst(candidates)
		}
		for _, object := range candidates {
			if !s.sees(viewer, object) || !query.matches(object) {
				continue
			}
			if found = append(found, object); len(found)-earlier == query.Limit {
				break
			}
		}
	}
	if query.Newest {
		found = sortedByAge(found)
	}
	if query.Limit > 0 && len(found) > query.Limit {
		return found[:query.Limit]
	}
	return found
}

func (q Query) matches(object *Object) bool {
	if q.Selector != nil && !q.Selector.Matches(labelsAt(object, q.LabelsAt)) {
		return false
	}
	for _, match := range q.Where {
		if !slices.Contains(scalarsAt(object, match.Path), match.Value) {
			return false
		}
	}
	return q.Has == nil || hasContent(object, q.Has)
}

// candidates picks the shortest posting list that the query's terms offer, and looks no further once one is short.
func (s *Snapshot) candidates(scope []*Object, query Query) []*Object {
	const cheaperToScan = 8
	if len(scope) <= cheaperToScan {
		return scope
	}
	best := scope
	for list := range s.postingsFor(scope, query) {
		if len(list) < len(best) {
			best = list
		}
		if len(best) <= cheaperToScan {
			break
		}
	}
	return best
}

// postingsFor yields the objects that meet each term of the query, labels first since they narrow most.
func (s *Snapshot) postingsFor(scope []*Object, query Query) iter.Seq[[]*Object] {
	return func(yield func([]*Object) bool) {
		var requirements labels.Requirements
		if query.Selector != nil {
			requirements, _ = query.Selector.Requirements()
		}
		for _, requirement := range requirements {
			operator := requirement.Operator()
			if operator != selection.Equals && operator != selection.DoubleEquals && operator != selection.In {
				continue
			}
			// A union is a new list each time, whose order by age could not be kept.
			if query.Newest && len(requirement.ValuesUnsorted()) > 1 {
				continue
			}
			byValue := s.posting(scope, "label", append(slices.Clone(query.LabelsAt), requirement.Key()), func(o *Object) []string {
				if value, found := labelsAt(o, query.LabelsAt).Lookup(requirement.Key()); found {
					return []string{value}
				}
				return nil
			})
			if !yield(union(byValue, requirement.ValuesUnsorted())) {
				return
			}
		}
		for _, match := range query.Where {
			if !yield(s.posting(scope, "field", match.Path, func(o *Object) []string { return scalarsAt(o, match.Path) })[match.Value]) {
				return
			}
		}
		if query.Has != nil {
			yield(s.posting(scope, "has", query.Has, func(o *Object) []string {
				if hasContent(o, query.Has) {
					return []string{""}
				}
				return nil
			})[""])
		}
	}
}

func union(byValue map[string][]*Object, values []string) []*Object {
	if len(values) == 1 {
		return byValue[values[0]]
	}
	var all []*Object
	for _, value := range values {
		all = append(all, byValue[value]...)
	}
	slices.SortFunc(all, func(a, b *Object) int { return a.Index - b.Index })
	return slices.Compact(all)
}

type postingKey struct {
	first, size int
	use, path   string
}

// posting indexes a scope by the keys of each object, the first time that it is asked for.
func (s *Snapshot) posting(scope []*Object, use string, path []string, keys func(*Object) []string) map[string][]*Object {
	key := postingKey{scope[0].Index, len(scope), use, strings.Join(path, "\x00")}
	build, found := s.postings.Load(key)
	if !found {
		build, _ = s.postings.LoadOrStore(key, sync.OnceValue(func() map[string][]*Object {
			index := map[string][]*Object{}
			for _, object := range scope {
				for _, value := range keys(object) {
					if list := index[value]; len(list) == 0 || list[len(list)-1] != object {
						index[value] = append(list, object)
					}
				}
			}
			return index
		}))
	}
	return build.(func() map[string][]*Object)() // The map holds nothing else.
}

func hasContent(object *Object, path []string) bool {
	raw := object.Get(path...)
	return raw != "" && raw != "null" && raw != "{}" && raw != "[]" && raw != `""`
}

func scalarsAt(object *Object, path []string) []string {
	var values []string
	object.Each(path, func(value document.Value) {
		if !value.IsCollection() {
			values = append(values, value.Plain())
		}
	})
	return values
}
