package engine

import (
	"errors"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/condcheck/condcheck/internal/engine/share"
)

// function is one of the built-ins that condcheck adds to Rego.
type function struct {
	rego.Function
	call func(e *evaluator, args []*ast.Term) (share.Answer, error)
	// pure is set only by declarePure, whose functions cannot reach the object.
	pure bool
}

var (
	typePath   = types.NewAny(types.S, types.NewArray(nil, types.A))
	typeList   = types.NewArray(nil, types.A)
	typeObject = types.NewObject(nil, types.NewDynamicProperty(types.S, types.A))
	// typeRef has fixed keys, so that ref.status does not compile, where it would be undefined in silence.
	typeRef = types.NewObject([]*types.StaticProperty{
		{Key: "apiVersion", Value: types.S}, {Key: "group", Value: types.S}, {Key: "id", Value: types.N},
		{Key: "kind", Value: types.S}, {Key: "name", Value: types.S}, {Key: "namespace", Value: types.S},
	}, nil)
	typeRefs = types.NewArray(nil, typeRef)
)

var functions = sync.OnceValue(func() []function {
	return slices.Concat(fieldFunctions(), conditionFunctions(), snapshotFunctions(), valueFunctions(), logFunctions(), differenceFunctions())
})

func declareAnswer(name string, result types.Type, args []types.Type, call func(*evaluator, []*ast.Term) (share.Answer, error)) function {
	return function{rego.Function{Name: name, Decl: types.NewFunction(args, result)}, call, false}
}

// declare declares a function that gives a term, or nil for undefined.
func declare(name string, result types.Type, args []types.Type, call func(*evaluator, []*ast.Term) (*ast.Term, error)) function {
	return declareAnswer(name, result, args, func(e *evaluator, given []*ast.Term) (share.Answer, error) {
		term, err := call(e, given)
		return share.Answer{Term: term}, err
	})
}

// declarePure declares a function of its arguments alone.
func declarePure(name string, result types.Type, args []types.Type, call func([]*ast.Term) (*ast.Term, error)) function {
	f := declare(name, result, args, func(_ *evaluator, given []*ast.Term) (*ast.Term, error) { return call(given) })
	f.pure = true
	return f
}

// reader reads from one object; path is the first argument after the object, and extra the second, if there is one.
type reader func(e *evaluator, from *view, path, extra *ast.Term) share.Answer

// declareReader declares a reader twice: for the object being judged, and for another one.
func declareReader(own, other string, result types.Type, args []types.Type, read reader) []function {
	apply := func(e *evaluator, from *view, given []*ast.Term) share.Answer {
		if len(args) > 1 {
			return read(e, from, given[0], given[1])
		}
		return read(e, from, given[0], nil)
	}
	return []function{
		declareAnswer(own, result, args, func(e *evaluator, given []*ast.Term) (share.Answer, error) {
			return apply(e, &e.subject, given), nil
		}),
		declareAnswer(other, result, append([]types.Type{types.A}, args...), func(e *evaluator, given []*ast.Term) (share.Answer, error) {
			object := e.find(given[0])
			if object == nil {
				return share.Answer{}, nil
			}
			e.other = view{object: object, conditions: e.other.conditions}
			return apply(e, &e.other, given[1:]), nil
		}),
	}
}

func (f *function) option() func(*rego.Rego) {
	return rego.FunctionDyn(&f.Function, func(call rego.BuiltinContext, args []*ast.Term) (*ast.Term, error) {
		e, ok := call.Context.Value(evaluatorKey{}).(*evaluator)
		if !ok {
			return nil, errors.New("called outside an evaluation")
		}
		return e.answer(f, args[:f.Decl.Arity()]...)
	})
}
