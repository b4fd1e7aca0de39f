package engine

import (
	"slices"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
)

// changedByOtherStages lists the rules that the stages which built-in modules skip would have changed.
func changedByOtherStages(t *testing.T, rewritten map[string]*ast.Module) (changed []string) {
	t.Helper()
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
	set, err := parseWithImports(source, source.Builtin, builtinPolicies)
	if err != nil {
		t.Fatal(err)
	}
	for _, place := range changedByOtherStages(t, set.modules) {
		t.Errorf("%s: a built-in rule must bind each variable before it is used, and cannot use `with` or print", place)
	}
	for name, info := range set.packages {
		if info.readsObject {
			t.Errorf("%s may read the whole input, which slows every policy that imports it; use field.* or snapshot.get(input)", name)
		}
	}
	packages := map[string]bool{}
	for _, module := range source.Builtin {
		if packages[module.Package] {
			t.Errorf("%s: a built-in package must be one file", module.File)
		}
		packages[module.Package] = true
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
		module, err := rewrite(ast.MustParseModule("package a\np2 := 1\n" + rule))
		if err != nil {
			t.Fatal(err)
		}
		if changed := changedByOtherStages(t, map[string]*ast.Module{"a": module}); len(changed) != want {
			t.Errorf("%s: got %v, want %d changed", rule, changed, want)
		}
	}
}
