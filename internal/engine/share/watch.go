package share

import (
	"errors"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// Watch serves the function Watched. Calls that are made again get the lasting context.
func (t *Tracer) Watch(now rego.BuiltinContext, lasting *rego.BuiltinContext, nameTerm, argsTerm *ast.Term) (*ast.Term, error) {
	name, _ := nameTerm.Value.(ast.String)
	list, _ := argsTerm.Value.(*ast.Array)
	args := make([]*ast.Term, list.Len())
	for i := range args {
		args[i] = list.Elem(i)
	}
	builtin := topdown.GetBuiltin(string(name))
	if builtin == nil {
		if t.recording {
			t.marked(string(name), args[0])
		}
		return ast.InternedTerm(true), nil
	}
	answer, err := apply(builtin, &now, args)
	if halt, ok := errors.AsType[topdown.Halt](err); ok {
		return nil, rego.NewHaltError(halt.Err)
	}
	switch {
	case err != nil || !t.recording:
	case isBlindOnCollections(string(name), args):
		t.keepShort(answer.Term)
	default:
		t.Computed(string(name), func(args []*ast.Term) (Answer, error) { return apply(builtin, lasting, args) }, args, answer)
	}
	return answer.Term, err
}

func apply(builtin topdown.BuiltinFunc, context *rego.BuiltinContext, args []*ast.Term) (answer Answer, err error) {
	err = builtin(*context, args, func(result *ast.Term) error {
		answer.Term = result
		return nil
	})
	return answer, err
}

// isBlindOnCollections is true of the built-ins that look into a text or a number, but not into a collection's elements.
func isBlindOnCollections(name string, args []*ast.Term) bool {
	return (name == ast.Count.Name || name == ast.Minus.Name || name == ast.ArrayConcat.Name) &&
		!slices.ContainsFunc(args, func(arg *ast.Term) bool { return ast.IsScalar(arg.Value) })
}

// keepShort gives up on a count or a position that could equal a variable.
func (t *Tracer) keepShort(answer *ast.Term) {
	switch value := answer.Value.(type) {
	case ast.Number:
		t.Fix(answer)
	case *ast.Array:
		t.recording = value.Len() <= longestArray
	}
}

func (t *Tracer) marked(name string, arg *ast.Term) {
	switch name {
	case markBegin:
		t.lengths[arg.Value] = 0
	case markElement:
		t.lengths[arg.Value]++
		t.recording = t.lengths[arg.Value] <= longestArray
	case markOrder:
		// A pattern lists sets and maps in order.
		if t.variablesDecideOrder(arg) {
			t.Asked(name, func(args []*ast.Term) (Answer, error) { return Answer{Term: args[0]}, nil }, []*ast.Term{arg}, Answer{Term: arg})
		}
	}
}

// variablesDecideOrder is true if the value holds a set of several elements, or a map of several keys, with a variable in one.
func (t *Tracer) variablesDecideOrder(value *ast.Term) bool {
	found := false
	ast.WalkTerms(value, func(term *ast.Term) bool {
		var ordered []*ast.Term
		switch collection := term.Value.(type) {
		case ast.Set:
			ordered = collection.Slice()
		case ast.Object:
			ordered = collection.Keys()
		}
		found = found || len(ordered) > 1 && slices.ContainsFunc(ordered, func(key *ast.Term) bool { return t.template(key).fixed == nil })
		return found
	})
	return found
}
