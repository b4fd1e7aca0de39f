package engine

import (
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/condcheck/condcheck/internal/health"
)

// warningsFunction serves objects that fail only in the Events of others, as a webhook does.
func warningsFunction() function {
	const newest = 200
	return declare("snapshot.warnings", typeList, []types.Type{types.S}, func(e *evaluator, args []*ast.Term) (*ast.Term, error) {
		warnings := e.snapshot.Warnings(e.subject.object, text(args[0]))
		var terms []*ast.Term
		for _, warning := range warnings[max(0, len(warnings)-newest):] {
			term := eventsTerm([]health.Event{warning.Event}).Get(ast.InternedTerm(0))
			fields := term.Value.(ast.Object).Copy() // eventsTerm makes nothing else.
			fields.Insert(ast.StringTerm("about"), refTerm(warning.About))
			terms = append(terms, ast.NewTerm(fields))
		}
		return ast.ArrayTerm(terms...), nil
	})
}
