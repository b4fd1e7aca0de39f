package engine

import (
	"slices"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
)

func compileFromSource(t *testing.T, module *catalog.Module) *ast.Compiler {
	t.Helper()
	parsed, err := parse(module, builtinPoliciesStrictly)
	if err != nil {
		t.Fatal(err)
	}
	if parsed.readsObject {
		t.Errorf("%s may read the whole input, which slows every policy that imports it; use field.* or snapshot.get(input)", module.File)
	}
	return compileAlone(parsed.module, rewritingStages)
}

// changedByOtherStages lists the rules that the stages which built-in modules skip would have changed.
func changedByOtherStages(t *testing.T, parts ...*ast.Compiler) (changed []string) {
	t.Helper()
	rewritten := map[string]*ast.Module{}
	for _, part := range parts {
		if part.Failed() {
			t.Fatal(part.Errors)
		}
		rewritten[part.Modules[aloneName].Package.String()] = part.Modules[aloneName]
	}
	compiler := ast.NewCompiler().WithCapabilities(capabilities()).
		WithSkipStages(slices.DeleteFunc(slices.Clone(rewritingStages), func(s ast.StageID) bool { return s == ast.StageInitLocalVarGen })...)
	if compiler.Compile(rewritten); compiler.Failed() {
		t.Fatal(compiler.Errors)
	}
	for name, module := range rewritten {
		for i, rule := range module.Rules {
			if !rule.Equal(compiler.Modules[name].Rules[i]) {
				changed = append(changed, rule.Location.String())
			}
		}
	}
	return changed
}

func TestBuiltinModulesNeedNoOtherStage(t *testing.T) {
	source, err := catalog.Load(catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var parts []*ast.Compiler
	packages := map[string]bool{}
	for _, module := range source.Builtin {
		if packages[module.Package] {
			t.Errorf("%s: a built-in package must be one file", module.File)
		}
		packages[module.Package] = true
		parts = append(parts, compileFromSource(t, module))
	}
	for _, place := range changedByOtherStages(t, parts...) {
		t.Errorf("%s: a built-in rule must bind each variable before it is used, and cannot use `with` or print", place)
	}
}

func TestRulesThatNeedAnotherStageAreNoticed(t *testing.T) {
	for rule, want := range map[string]int{
		"p if { x = 1; x > 0 }":               0,
		"p if { x > 0; x = 1 }":               1,
		"p := [x | x > 0; x = input.y[_]]":    1,
		"p if { input.x with input as [p2] }": 1,
		"p if { print(1) }":                   1,
	} {
		part := compileAlone(ast.MustParseModule("package a\np2 := 1\n"+rule), rewritingStages)
		if changed := changedByOtherStages(t, part); len(changed) != want {
			t.Errorf("%s: got %v, want %d changed", rule, changed, want)
		}
	}
}
