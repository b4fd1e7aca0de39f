package engine

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func snapshotFunctions() []function {
	one := []types.Type{types.A}
	lookup := func(name string, result types.Type, call func(*evaluator, *ast.Term) *ast.Term) function {
		return declare("snapshot."+name, result, one, func(e *evaluator, args []*ast.Term) (*ast.Term, error) {
			return call(e, args[0]), nil
		})
	}
	about := func(name string, result types.Type, call func(*snapshot.Snapshot, *snapshot.Object) *ast.Term) function {
		return lookup(name, result, func(e *evaluator, ref *ast.Term) *ast.Term {
			if object := e.find(ref); object != nil {
				return call(e.snapshot, object)
			}
			return nil
		})
	}
	test := func(name string, call func(*snapshot.Snapshot, *snapshot.Object, snapshot.Target) bool) function {
		return lookup(name, types.B, func(e *evaluator, query *ast.Term) *ast.Term {
			target, _ := e.target(query)
			return ast.InternedTerm(call(e.snapshot, e.subject.object, target))
		})
	}
	clock := func(name string, seconds func(now, at time.Time) int64) function {
		return lookup(name, types.N, func(e *evaluator, timestamp *ast.Term) *ast.Term {
			if at, ok := document.ParseTime(text(timestamp)); ok {
				return integerTerm(seconds(e.snapshot.NowIn(e.subject.object.Namespace), at))
			}
			return nil
		})
	}
	return []function{
		about("get", typeRef, func(_ *snapshot.Snapshot, o *snapshot.Object) *ast.Term { return refTerm(o) }),
		about("owner", typeRef, func(s *snapshot.Snapshot, o *snapshot.Object) *ast.Term { return refTerm(s.Owner(o)) }),
		about("owned", typeRefs, func(s *snapshot.Snapshot, o *snapshot.Object) *ast.Term { return refsTerm(s.Owned(o)) }),
		about("events", typeList, func(s *snapshot.Snapshot, o *snapshot.Object) *ast.Term { return eventsTerm(s.Events(o)) }),
		about("logs", typeList, func(s *snapshot.Snapshot, o *snapshot.Object) *ast.Term { return logsTerm(s.Logs(o)) }),
		lookup("manifest", typeObject, func(e *evaluator, ref *ast.Term) *ast.Term {
			if manifest := e.request.Manifests[e.find(ref)]; manifest != nil {
				return toTerm(manifest.Body.Root())
			}
			return nil
		}),
		declare("snapshot.list", typeRefs, one, (*evaluator).list),
		warningsFunction(),
		test("holds", (*snapshot.Snapshot).Holds),
		test("collected", (*snapshot.Snapshot).Collected),
		clock("time", func(_, at time.Time) int64 { return at.Unix() }),
		clock("age", func(now, at time.Time) int64 { return now.Unix() - at.Unix() }),
	}
}

// target reads a reference as the subject means it, and reports whether it names one object.
func (e *evaluator) target(ref *ast.Term) (snapshot.Target, bool) {
	target := snapshot.Target{
		Kind:      textAt(ref, keyKind),
		Namespace: cmp.Or(textAt(ref, keyNamespace), e.subject.object.Namespace),
		Name:      textAt(ref, keyName),
	}
	apiVersion := textAt(ref, keyAPIVersion)
	target.Group = health.GroupOf(apiVersion)
	target.Version = apiVersion[strings.LastIndexByte(apiVersion, '/')+1:]
	if group := cmp.Or(member(ref, keyGroup), member(ref, keyAPIGroup)); group != nil {
		target.Group = catalog.ParseGroup(text(group))
	} else {
		target.AnyGroup = apiVersion == ""
	}
	return target, target.Kind != "" && target.Name != ""
}

// find resolves a look-up's result by its id, and any other reference by its name.
func (e *evaluator) find(ref *ast.Term) *snapshot.Object {
	if isLiveInput(ref) {
		return e.subject.object
	}
	if member(ref, keyID) != nil {
		if id := integerAt(ref, keyID); id >= 0 && id < len(e.snapshot.Objects) {
			if object := e.snapshot.Objects[id]; object.Name == textAt(ref, keyName) && object.Kind == textAt(ref, keyKind) {
				return object
			}
		}
	}
	if target, named := e.target(ref); named {
		return e.snapshot.Get(e.subject.object, target)
	}
	return nil
}

func (e *evaluator) list(args []*ast.Term) (*ast.Term, error) {
	given := args[0]
	query := snapshot.Query{
		LabelsAt: decodePath(member(given, keyLabelsAt)),
		Has:      decodePath(member(given, keyHas)),
		Limit:    integerAt(given, keyLimit),
		Newest:   flagAt(given, keyNewest),
	}
	query.Target, _ = e.target(given)
	for path, value := range members(member(given, keyWhere)) {
		query.Where = append(query.Where, snapshot.FieldMatch{Path: strings.Split(path, "."), Value: text(value)})
	}
	var err error
	if query.Selector, err = selectorOf(member(given, keyLabels), member(given, keySelector)); err != nil {
		return nil, err
	}
	return refsTerm(e.snapshot.List(e.subject.object, query)), nil
}

var selectorOperators = map[string]selection.Operator{
	"In": selection.In, "NotIn": selection.NotIn, "Exists": selection.Exists, "DoesNotExist": selection.DoesNotExist,
}

// selectorOf joins a plain map of labels and a LabelSelector, either of which may be nil.
func selectorOf(plain, selector *ast.Term) (labels.Selector, error) {
	if plain == nil && selector == nil {
		return nil, nil
	}
	set := labels.Set{}
	for _, pairs := range []*ast.Term{plain, member(selector, ast.StringTerm("matchLabels"))} {
		for key, value := range members(pairs) {
			set[key] = text(value)
		}
	}
	joined := labels.SelectorFromValidatedSet(set)
	for _, expression := range items(member(selector, ast.StringTerm("matchExpressions"))) {
		var values []string
		for _, value := range items(member(expression, ast.StringTerm("values"))) {
			values = append(values, text(value))
		}
		operator := selectorOperators[textAt(expression, ast.StringTerm("operator"))]
		requirement, err := labels.NewRequirement(textAt(expression, ast.StringTerm("key")), operator, values)
		if err != nil {
			return nil, fmt.Errorf("label selector: %w", err)
		}
		joined = joined.Add(*requirement)
	}
	return joined, nil
}

func refTerm(object *snapshot.Object) *ast.Term {
	if object == nil {
		return nil
	}
	return ast.ObjectTerm(
		ast.Item(keyID, integerTerm(int64(object.Index))),
		ast.Item(keyAPIVersion, ast.StringTerm(object.APIVersion)),
		ast.Item(keyGroup, ast.StringTerm(health.GroupOf(object.APIVersion))),
		ast.Item(keyKind, ast.StringTerm(object.Kind)),
		ast.Item(keyNamespace, ast.StringTerm(object.Namespace)),
		ast.Item(keyName, ast.StringTerm(object.Name)))
}

func refsTerm(objects []*snapshot.Object) *ast.Term {
	refs := make([]*ast.Term, len(objects))
	for i, object := range objects {
		refs[i] = refTerm(object)
	}
	return ast.ArrayTerm(refs...)
}

func eventsTerm(events []health.Event) *ast.Term {
	timestamp := func(at time.Time) *ast.Term {
		if at.IsZero() {
			return ast.InternedTerm("")
		}
		return ast.StringTerm(at.Format(time.RFC3339))
	}
	terms := make([]*ast.Term, len(events))
	for i, event := range events {
		terms[i] = ast.ObjectTerm(
			ast.Item(keyType, ast.StringTerm(event.Type)), ast.Item(keyReason, ast.StringTerm(event.Reason)),
			ast.Item(keyMessage, ast.StringTerm(event.Message)), ast.Item(keyCount, ast.InternedTerm(event.Count)),
			ast.Item(keyFirst, timestamp(event.First)), ast.Item(keyLast, timestamp(event.Last)))
	}
	return ast.ArrayTerm(terms...)
}

func logsTerm(logs []health.Log) *ast.Term {
	terms := make([]*ast.Term, len(logs))
	for i, log := range logs {
		lines := make([]*ast.Term, len(log.Lines))
		for j, line := range log.Lines {
			lines[j] = ast.StringTerm(line)
		}
		terms[i] = ast.ObjectTerm(ast.Item(keyContainer, ast.StringTerm(log.Container)),
			ast.Item(keyPrevious, ast.InternedTerm(log.Previous)), ast.Item(keyLines, ast.ArrayTerm(lines...)))
	}
	return ast.ArrayTerm(terms...)
}
