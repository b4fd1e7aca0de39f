package engine

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/engine/precompiled"
)

var update = flag.Bool("update", false, "write the precompiled modules")

func TestPrecompiledModulesAreCurrent(t *testing.T) {
	const remedy = "run go test ./internal/engine -update"
	source, err := catalog.Load(catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	unused, _ := filepath.Glob("precompiled/modules/*")
	for _, module := range source.Builtin {
		if !precompiled.Wanted(module) {
			continue
		}
		compiled := compileFromSource(t, module).Modules[aloneName]
		want, err := precompiled.Encode(module, compiled)
		if err != nil {
			t.Fatal(err)
		}
		file := filepath.Join("precompiled", precompiled.Path(module))
		unused = slices.DeleteFunc(unused, func(other string) bool { return other == file })
		switch have, _ := os.ReadFile(file); {
		case *update:
			err = os.WriteFile(file, want, 0o600)
		case !bytes.Equal(have, want):
			t.Errorf("%s is out of date; %s", file, remedy)
		case !slices.EqualFunc(precompiled.Find(module).Rules, compiled.Rules, sameRule):
			t.Errorf("%s does not decode to what was compiled", file)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range unused {
		if !*update || os.Remove(file) != nil {
			t.Errorf("%s has no source; %s", file, remedy)
		}
	}
}

func sameRule(a, b *ast.Rule) bool { return a.Equal(b) && a.Location.String() == b.Location.String() }

func TestAnEditedModuleIsCompiledFromItsSource(t *testing.T) {
	source, err := catalog.Load(catalog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	original := source.Package(catalog.PolarityPackage, false)[0]
	edited := &catalog.Module{File: original.File, Package: original.Package, Builtin: true, Text: original.Text + "\nadded := 1\n"}
	parsed, err := parse(edited, builtinPolicies)
	if err != nil || parsed.compiled.GetRulesExact(ast.MustParseRef("data.lib.polarity.added")) == nil {
		t.Errorf("the edit is not there: %v", err)
	}
}
