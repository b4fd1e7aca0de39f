package engine_test

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/engine"
)

var update = flag.Bool("update", false, "rewrite schemas/capabilities.json")

const capabilitiesFile = "../../schemas/capabilities.json"

func TestThePublishedCapabilitiesAreCurrent(t *testing.T) {
	want, err := engine.Capabilities()
	if err == nil && *update {
		err = os.WriteFile(capabilitiesFile, want, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(capabilitiesFile); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is stale (%v): run go test ./internal/engine -update", capabilitiesFile, err)
	}
}

func TestStockOPAChecksAPolicyWithThem(t *testing.T) {
	published, err := ast.LoadCapabilitiesFile(capabilitiesFile)
	if err != nil {
		t.Fatal(err)
	}
	for call, compiles := range map[string]bool{`field.text("a")`: true, `field.txet("a")`: false, `field.text(1)`: false, `http.send({})`: false} {
		compiler := ast.NewCompiler().WithCapabilities(published)
		compiler.Compile(map[string]*ast.Module{"p.rego": ast.MustParseModule("package p\nx := " + call)})
		if compiler.Failed() == compiles {
			t.Errorf("%s: %v", call, compiler.Errors)
		}
	}
}
