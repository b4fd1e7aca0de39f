package engine

import (
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Compiling is most of what a small dump costs, so built-in modules take a short way through OPA's compiler: each is
// rewritten alone and in parallel, and then they are linked. The other stages find faults, or serve what these modules
// do not use, such as `with` or expressions out of order. A test runs them, and holds that they change nothing.
var (
	rewritingStages = []ast.StageID{
		ast.StageResolveRefs, ast.StageInitLocalVarGen, ast.StageRewriteRuleHeadRefs, ast.StageRemoveImports,
		ast.StageRewriteLocalVars, ast.StageRewriteTemplateStrings, ast.StageRewriteExprTerms,
		ast.StageRewriteComprehensionTerms, ast.StageRewriteRefsInHead, ast.StageRewriteEquals, ast.StageRewriteDynamicTerms,
	}
	linkingStages = []ast.StageID{ast.StageRemoveImports, ast.StageSetModuleTree, ast.StageSetRuleTree, ast.StageBuildRuleIndices}
)

func compilerFor(stages []ast.StageID, allowed *ast.Capabilities) *ast.Compiler {
	others := slices.DeleteFunc(ast.AllStages(), func(stage ast.StageID) bool { return slices.Contains(stages, stage) })
	return ast.NewCompiler().WithCapabilities(allowed).WithSkipStages(others...)
}

// rewrite brings a built-in module, which is all of its package, into the form that OPA evaluates.
func rewrite(module *ast.Module) (*ast.Module, error) {
	// A compiler spends time on each function that it is told of, and these stages need only one.
	allowed := *capabilities()
	allowed.Builtins = []*ast.Builtin{ast.InternalTemplateString}
	compiler := compilerFor(rewritingStages, &allowed)
	compiler.Compile(map[string]*ast.Module{"": module})
	return compiler.Modules[""], compileProblems(compiler.Errors)
}

// link joins rewritten modules.
func link(modules map[string]*ast.Module) *ast.Compiler {
	// Compile copies all that it is given, so it gets the modules only once it has begun.
	empty := map[string]*ast.Module{}
	for name, module := range modules {
		empty[name] = &ast.Module{Package: module.Package}
	}
	compiler := compilerFor(linkingStages, capabilities()).WithStageAfterID(linkingStages[0], ast.CompilerStageDefinition{
		Name:  "AddModules",
		Stage: func(c *ast.Compiler) *ast.Error { maps.Copy(c.Modules, modules); return nil },
	})
	compiler.Compile(empty)
	return compiler
}
