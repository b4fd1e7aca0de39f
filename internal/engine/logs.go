package engine

import (
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/condcheck/condcheck/internal/logline"
)

func logFunctions() []function {
	return []function{
		declarePure("log.cause", types.S, []types.Type{typeList}, func(args []*ast.Term) (*ast.Term, error) {
			var lines []string
			for _, line := range items(args[0]) {
				lines = append(lines, text(line))
			}
			if cause := logline.Cause(lines); cause != "" {
				return ast.StringTerm(cause), nil
			}
			return nil, nil
		}),
		declarePure("log.text", types.S, []types.Type{types.S}, func(args []*ast.Term) (*ast.Term, error) {
			return ast.StringTerm(logline.Text(text(args[0]))), nil
		}),
	}
}
