package engine

import (
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Compiling is most of what a small dump costs, so each built-in module is compiled alone, in parallel, and through
// these stages only. The others find faults, or serve what these modules do not use, such as `with` or expressions
// out of order. A test runs them, and holds that they change nothing.
var (
	rewritingStages = []ast.StageID{
		ast.StageResolveRefs, ast.StageInitLocalVarGen, ast.StageRewriteRuleHeadRefs, ast.StageRemoveImports,
		ast.StageRewriteLocalVars, ast.StageRewriteTemplateStrings, ast.StageRewriteExprTerms,
		ast.StageRewriteComprehensionTerms, ast.StageRewriteRefsInHead, ast.StageRewriteEquals, ast.StageRewriteDynamicTerms,
	}
	indexingStages = []ast.StageID{ast.StageSetModuleTree, ast.StageSetRuleTree, ast.StageBuildRuleIndices}
)

// aloneName is the name of a module in a compiler that holds no other.
const aloneName = "module"

// compileAlone takes a built-in module, which is all of its package, through these stages and then indexes it.
func compileAlone(module *ast.Module, stages []ast.StageID) *ast.Compiler {
	// A compiler spends time on each function that it is told of, and these stages need only one.
	allowed := *capabilities()
	allowed.Builtins = []*ast.Builtin{ast.InternalTemplateString}
	compiler := ast.NewCompiler().WithCapabilities(&allowed).
		WithVirtual(func(ref ast.Ref) bool { return ref[0].Equal(ast.DefaultRootDocument) }).
		WithSkipStages(slices.DeleteFunc(ast.AllStages(), func(stage ast.StageID) bool {
			return slices.Contains(stages, stage) || slices.Contains(indexingStages, stage)
		})...)
	compiler.Compile(map[string]*ast.Module{aloneName: module})
	return compiler
}

// link joins modules that were compiled alone. It leaves them as they are.
func link(parts []*ast.Compiler) *ast.Compiler {
	whole := ast.NewCompiler().WithCapabilities(capabilities())
	whole.Compile(nil)
	for _, part := range parts {
		whole.Errors = append(whole.Errors, part.Errors...)
		graft(whole.RuleTree, part.RuleTree)
	}
	return whole
}

func graft(tree, branch *ast.TreeNode) {
	for key, child := range branch.Children {
		if shared := tree.Children[key]; shared != nil {
			own := &ast.TreeNode{Key: key, Children: maps.Clone(shared.Children), Sorted: slices.Clone(shared.Sorted)}
			tree.Children[key] = own
			graft(own, child)
			continue
		}
		if tree.Children == nil {
			tree.Children = map[ast.Value]*ast.TreeNode{}
		}
		tree.Children[key], tree.Sorted = child, append(tree.Sorted, key)
	}
	slices.SortFunc(tree.Sorted, ast.Value.Compare)
}
