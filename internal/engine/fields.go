package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"
	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// view reads fields straight from an object's compact JSON, so that only what a policy asks for is expanded.
type view struct {
	object *snapshot.Object
	// conditions are those of status.conditions, once they have been read.
	conditions []snapshot.Condition
}

func (v *view) root() gjson.Result { return gjson.Result{Type: gjson.JSON, Raw: v.object.Body.JSON} }

func (v *view) section(key string) gjson.Result {
	switch key {
	case "metadata":
		return v.object.Metadata.Result()
	case "spec":
		return v.object.Spec.Result()
	case "status":
		return v.object.Status.Result()
	default:
		return child(v.root(), key)
	}
}

func child(parent gjson.Result, key string) gjson.Result {
	return gjson.Get(parent.Raw, gjson.Escape(key))
}

// at follows a path. If a value on the way cannot be entered, it returns that value and its depth.
func (v *view) at(path *ast.Term) (value gjson.Result, blockedAt int) {
	depth := 0
	step := func(key string) bool {
		switch {
		case depth == 0:
			value = v.section(key)
		case value.Type == gjson.Null:
			return false
		case value.IsObject() || value.IsArray() && key != "" && key[0] >= '0' && key[0] <= '9':
			value = child(value, key)
		default:
			blockedAt = depth
			return false
		}
		depth++
		return true
	}
	if dotted, ok := path.Value.(ast.String); ok {
		strings.SplitSeq(string(dotted), ".")(step)
	} else {
		slices.Values(decodePath(path))(step)
	}
	return value, blockedAt
}

// read returns the value at a path, or null. A value that stands where a map belongs is recorded as malformed.
func (e *evaluator) read(from *view, path *ast.Term) gjson.Result {
	value, blockedAt := from.at(path)
	if blockedAt > 0 {
		e.mistyped(from, decodePath(path)[:blockedAt], value, "a map")
		return gjson.Result{}
	}
	return value
}

// mistyped records the first wrong type. It never quotes the value, which may be confidential.
func (e *evaluator) mistyped(from *view, path []string, value gjson.Result, wanted string) {
	if e.malformed != nil || value.Type == gjson.Null {
		return
	}
	e.malformed = &health.Finding{
		Status: health.Unknown, Reason: health.ReasonMalformedField, Path: path,
		Message: fmt.Sprintf("%s is %s, where %s belongs", strings.Join(path, "."), describeType(value), wanted),
	}
	if from.object != e.subject.object {
		e.malformed.Path, e.malformed.Message = nil, "in "+from.object.String()+", "+e.malformed.Message
	}
}

func describeType(value gjson.Result) string {
	switch {
	case value.IsObject():
		return "a map"
	case value.IsArray():
		return "a list"
	case value.IsBool():
		return "a boolean"
	case value.Type == gjson.Number:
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
		both("list", typeList, path, collection(gjson.Result.IsArray, "a list", ast.ArrayTerm())),
		both("map", typeObject, path, collection(gjson.Result.IsObject, "a map", ast.ObjectTerm())),
		both("value", types.A, path, func(_ *evaluator, from *view, path, _ *ast.Term) *ast.Term {
			if value, blockedAt := from.at(path); blockedAt == 0 && value.Type != gjson.Null {
				return toTerm(value)
			}
			return nil
		}),
		both("any", types.B, path, func(_ *evaluator, from *view, path, _ *ast.Term) *ast.Term {
			steps, found := decodePath(path), false
			if len(steps) > 0 {
				document.Each(from.section(steps[0]), steps[1:], func(gjson.Result) { found = true })
			}
			return ast.InternedTerm(found)
		}),
		both("has", types.B, path, func(_ *evaluator, from *view, path, _ *ast.Term) *ast.Term {
			value, blockedAt := from.at(path)
			return ast.InternedTerm(blockedAt == 0 && value.Type != gjson.Null)
		}),
	)
}

func (e *evaluator) text(from *view, path, _ *ast.Term) *ast.Term {
	value := e.read(from, path)
	if value.Type == gjson.JSON {
		e.mistyped(from, decodePath(path), value, "text")
	}
	if value.Type == gjson.JSON || value.Type == gjson.Null {
		return ast.InternedTerm("")
	}
	return ast.StringTerm(value.String())
}

func (e *evaluator) number(from *view, path, fallback *ast.Term) *ast.Term {
	value := e.read(from, path)
	if number, ok := asNumber(value); ok {
		return number
	}
	if value.Type != gjson.Null && value.Raw != `""` {
		e.mistyped(from, decodePath(path), value, "a number")
	}
	return fallback
}

// asNumber also reads a quoted number.
func asNumber(value gjson.Result) (*ast.Term, bool) {
	if value.Type == gjson.String && json.Valid([]byte(value.Str)) {
		value = gjson.Parse(value.Str)
	}
	if value.Type != gjson.Number {
		return nil, false
	}
	if whole := value.Int(); float64(whole) == value.Num {
		return integerTerm(whole), true
	}
	return ast.NumberTerm(json.Number(value.Raw)), true
}

func (e *evaluator) flag(from *view, path, _ *ast.Term) *ast.Term {
	value := e.read(from, path)
	word := value.String()
	set := strings.EqualFold(word, "true")
	if !set && word != "" && !strings.EqualFold(word, "false") {
		// Labels and annotations are free text, in which any other word means "no".
		if steps := decodePath(path); steps[0] != "metadata" || value.Type != gjson.String {
			e.mistyped(from, steps, value, "true or false")
		}
	}
	return ast.InternedTerm(set)
}

func collection(fits func(gjson.Result) bool, wanted string, empty *ast.Term) reader {
	return func(e *evaluator, from *view, path, _ *ast.Term) *ast.Term {
		value := e.read(from, path)
		if fits(value) {
			return toTerm(value)
		}
		if value.Type != gjson.Null {
			e.mistyped(from, decodePath(path), value, wanted)
		}
		return empty
	}
}
