package engine

import (
	"errors"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/health"
)

var inputKeys = []*ast.Term{keyID, keyAPIVersion, keyGroup, keyKind, keyNamespace, keyName, keyGeneration, keyNow, keyNoLogs, keyParams}

// readInput gives one key of the subject's input, or nil.
var readInput = new(declare("input", nil, nil, func(e *evaluator, args []*ast.Term) (*ast.Term, error) {
	object := e.subject.object
	switch args[0].Value {
	case keyID.Value:
		return integerTerm(int64(object.Index)), nil
	case keyAPIVersion.Value:
		return ast.StringTerm(object.APIVersion), nil
	case keyGroup.Value:
		return ast.StringTerm(health.GroupOf(object.APIVersion)), nil
	case keyKind.Value:
		return ast.StringTerm(object.Kind), nil
	case keyNamespace.Value:
		return ast.StringTerm(object.Namespace), nil
	case keyName.Value:
		return ast.StringTerm(object.Name), nil
	case keyGeneration.Value:
		return integerTerm(object.Generation), nil
	case keyNow.Value:
		return integerTerm(e.snapshot.NowIn(object.Namespace).Unix()), nil
	case keyNoLogs.Value:
		return ast.InternedTerm(e.options.NoLogs), nil
	case keyParams.Value:
		return e.params, nil
	default:
		return nil, nil
	}
}))

// liveInput is the input of a policy that only reads single keys of it, or hands it to condcheck's functions.
// It answers for whichever object is being judged, so nothing is built, and a memo sees each key that is read.
type liveInput struct {
	// The embedded object is empty.
	ast.Object
	e *evaluator
}

func isLiveInput(term *ast.Term) bool {
	if term == nil {
		return false
	}
	_, live := term.Value.(*liveInput)
	return live
}

func (in *liveInput) Get(key *ast.Term) *ast.Term {
	if _, isText := key.Value.(ast.String); !isText {
		return nil
	}
	value, _ := in.e.answer(readInput, key)
	return value
}

// Find serves OPA's rule index.
func (in *liveInput) Find(path ast.Ref) (ast.Value, error) {
	if len(path) == 0 {
		return in, nil
	}
	if value := in.Get(path[0]); value != nil {
		return value.Value.Find(path[1:])
	}
	return nil, errors.New("not found")
}

// wholeInput holds the object, and beside it each of its top-level fields, as conftest users expect.
func (e *evaluator) wholeInput() ast.Value {
	object := toTerm(e.subject.object.Body.Root())
	input := ast.NewObject(ast.Item(keyObject, object))
	for key, value := range members(object) {
		if key != "object" {
			input.Insert(ast.StringTerm(key), value)
		}
	}
	for _, key := range inputKeys {
		input.Insert(key, e.liveInput.Get(key))
	}
	return input
}
