package engine

import (
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/condcheck/condcheck/internal/drift"
)

func differenceFunctions() []function {
	return []function{declare("snapshot.differences", typeList, []types.Type{types.A}, func(e *evaluator, args []*ast.Term) (*ast.Term, error) {
		live := e.find(args[0])
		manifest := e.request.Manifests[live]
		if manifest == nil {
			return nil, nil
		}
		var terms []*ast.Term
		for _, difference := range drift.Between(manifest, live) {
			terms = append(terms, ast.ObjectTerm(
				ast.Item(ast.StringTerm("state"), ast.StringTerm(string(difference.State))),
				ast.Item(ast.StringTerm("field"), ast.StringTerm(difference.Field)),
				ast.Item(ast.StringTerm("keys"), stepsTerm(difference.Keys)),
				ast.Item(keyPath, stepsTerm(difference.Path)),
				ast.Item(ast.StringTerm("wanted"), toTerm(difference.Wanted)),
				ast.Item(ast.StringTerm("live"), toTerm(difference.Live))))
		}
		return ast.ArrayTerm(terms...), nil
	})}
}

func stepsTerm(steps []string) *ast.Term {
	terms := make([]*ast.Term, len(steps))
	for i, step := range steps {
		terms[i] = ast.StringTerm(step)
	}
	return ast.ArrayTerm(terms...)
}
