package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/engine/share"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// view reads fields straight from an object's compact JSON, so that only what a policy asks for is expanded.
type view struct {
	object *snapshot.Object
	// conditions are those of status.conditions, once they have been read. Until then they are spare memory.
	conditions     []snapshot.Condition
	conditionsRead bool
}

// at follows a path. If a value on the way cannot be entered, it returns that value and its depth.
func (v *view) at(path *ast.Term) (value document.Value, blockedAt int) {
	var memory [8]string
	steps := memory[:0]
	if dotted, ok := path.Value.(ast.String); ok {
		for step := range strings.SplitSeq(string(dotted), ".") {
			steps = append(steps, step)
		}
	} else if steps = appendSteps(steps, path); len(steps) == 0 {
		return "", 0
	}
	value = v.object.Get(steps[0])
	for depth := 1; depth < len(steps) && !value.IsNull(); depth++ {
		switch key := steps[depth]; {
		case !value.IsMap() && (!value.IsList() || key == "" || key[0] < '0' || key[0] > '9'):
			return value, depth
		case depth == 1:
			value = v.object.Get(steps[:2]...) // The object knows where its first two levels begin.
		default:
			value = value.Get(key)
		}
	}
	return value, 0
}

// read returns the value at a path, or null. A value that stands where a map belongs is recorded as malformed.
func (e *evaluator) read(from *view, path *ast.Term) document.Value {
	value, blockedAt := from.at(path)
	if blockedAt > 0 {
		e.mistyped(from, decodePath(path)[:blockedAt], value, "a map")
		return ""
	}
	return value
}

// mistyped records the first wrong type. It never quotes the value, which may be confidential.
func (e *evaluator) mistyped(from *view, path []string, value document.Value, wanted string) {
	if e.unreadable != nil || value.IsNull() {
		return
	}
	e.unreadable = &health.Finding{
		Status: health.Unknown, Reason: health.ReasonMalformedField, Path: path,
		Message: fmt.Sprintf("%s is %s, where %s belongs", strings.Join(path, "."), describeType(value), wanted),
	}
	if from.object != e.subject.object {
		e.unreadable.Path, e.unreadable.Message = nil, "in "+from.object.String()+", "+e.unreadable.Message
	}
}

func describeType(value document.Value) string {
	switch {
	case value.IsMap():
		return "a map"
	case value.IsList():
		return "a list"
	case value.IsBool():
		return "a boolean"
	case value.IsNumber():
		return "a number"
	default:
		return "text"
	}
}

func fieldFunctions() []function {
	path := []types.Type{typePath}
	both := func(name string, result types.Type, args []types.Type, read reader) []function {
		return declareReader("field."+name, "other."+name, result, args, read)
	}
	return slices.Concat(
		both("text", types.S, path, (*evaluator).text),
		both("number", types.A, []types.Type{typePath, types.A}, (*evaluator).number),
		both("flag", types.B, path, (*evaluator).flag),
		both("list", typeList, path, collection(document.Value.IsList, "a list", "[]")),
		both("map", typeObject, path, collection(document.Value.IsMap, "a map", "{}")),
		both("value", types.A, path, func(_ *evaluator, from *view, path, _ *ast.Term) share.Answer {
			if value, blockedAt := from.at(path); blockedAt == 0 && !value.IsNull() {
				return share.Answer{JSON: value}
			}
			return share.Answer{}
		}),
		both("any", types.B, path, func(_ *evaluator, from *view, path, _ *ast.Term) share.Answer {
			steps, found := decodePath(path), false
			if len(steps) > 0 && steps[0] != "*" {
				from.object.Each(steps, func(document.Value) { found = true })
			}
			return truth(found)
		}),
		both("has", types.B, path, func(_ *evaluator, from *view, path, _ *ast.Term) share.Answer {
			value, blockedAt := from.at(path)
			return truth(blockedAt == 0 && !value.IsNull())
		}),
	)
}

func (e *evaluator) text(from *view, path, _ *ast.Term) share.Answer {
	value := e.read(from, path)
	if value.IsCollection() {
		e.mistyped(from, decodePath(path), value, "text")
	}
	if value.IsCollection() || value.IsNull() {
		value = `""`
	} else if !value.IsString() {
		value = `"` + document.Value(value.Plain()) + `"`
	}
	return share.Answer{JSON: value}
}

func (e *evaluator) number(from *view, path, fallback *ast.Term) share.Answer {
	value := e.read(from, path)
	if value.IsNumber() {
		return share.Answer{JSON: value}
	}
	if number, ok := asNumber(value); ok {
		return share.Answer{Term: number}
	}
	if !value.IsNull() && value != `""` {
		e.mistyped(from, decodePath(path), value, "a number")
	}
	return share.Answer{Term: fallback}
}

// asNumber also reads a quoted number.
func asNumber(value document.Value) (*ast.Term, bool) {
	if text := value.Text(); value.IsString() && json.Valid([]byte(text)) {
		value = document.Value(strings.TrimSpace(text))
	}
	if !value.IsNumber() {
		return nil, false
	}
	if number := value.Result(); float64(number.Int()) == number.Num {
		return integerTerm(number.Int()), true
	}
	return ast.NumberTerm(json.Number(value)), true
}

func (e *evaluator) flag(from *view, path, _ *ast.Term) share.Answer {
	value := e.read(from, path)
	word := value.Text()
	set := strings.EqualFold(word, "true")
	if value.IsCollection() || !set && word != "" && !strings.EqualFold(word, "false") {
		// Labels and annotations are free text, in which any other word means "no".
		if steps := decodePath(path); steps[0] != "metadata" || !value.IsString() {
			e.mistyped(from, steps, value, "true or false")
		}
	}
	return truth(set)
}

func collection(fits func(document.Value) bool, wanted string, empty document.Value) reader {
	return func(e *evaluator, from *view, path, _ *ast.Term) share.Answer {
		value := e.read(from, path)
		if fits(value) {
			return share.Answer{JSON: value}
		}
		if !value.IsNull() {
			e.mistyped(from, decodePath(path), value, wanted)
		}
		return share.Answer{JSON: empty}
	}
}

func truth(holds bool) share.Answer {
	return share.Answer{JSON: document.Value(strconv.FormatBool(holds))}
}
