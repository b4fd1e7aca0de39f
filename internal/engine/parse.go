package engine

import (
	"errors"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/engine/precompiled"
)

// parsedModule is one module, with what is known of it before its imports are.
type parsedModule struct {
	module      *ast.Module
	dataRefs    []string
	readsObject bool
	// compiled is set for a built-in module that takes the short way.
	compiled *ast.Compiler
}

// builtinParses holds the result of parseOnce by module, so that a process compiles each built-in one once.
var builtinParses sync.Map

func parseOnce(module *catalog.Module, mode compileMode) func() (parsedModule, error) {
	result := sync.OnceValues(func() (parsedModule, error) { return parse(module, mode) })
	if mode == builtinPolicies {
		first, _ := builtinParses.LoadOrStore(module, result)
		result, _ = first.(func() (parsedModule, error))
	}
	return result
}

func parse(module *catalog.Module, mode compileMode) (parsedModule, error) {
	if mode == builtinPolicies {
		if rewritten := precompiled.Find(module); rewritten != nil {
			return parsedModule{module: rewritten, dataRefs: dataRefs(rewritten), compiled: compileAlone(rewritten, nil)}, nil
		}
	}
	parsed, err := ast.ParseModuleWithOpts(module.File, module.Text, ast.ParserOptions{Capabilities: capabilities()})
	if list, ok := errors.AsType[ast.Errors](err); ok {
		return parsedModule{}, compileProblems(list)
	}
	if failure, ok := errors.AsType[*ast.Error](err); ok {
		return parsedModule{}, *asProblem(errors.New(failure.Message), module)
	}
	if err != nil {
		return parsedModule{}, *asProblem(err, module)
	}
	result := parsedModule{parsed, dataRefs(parsed), readsObject(parsed), nil}
	if mode == builtinPolicies {
		result.compiled = compileAlone(parsed, rewritingStages)
	}
	return result, nil
}
