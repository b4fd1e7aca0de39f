package engine

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

// capabilities allows what is repeatable and offline, and condcheck's own functions.
var capabilities = sync.OnceValue(func() *ast.Capabilities {
	allowed := ast.CapabilitiesForThisVersion()
	allowed.Builtins = slices.DeleteFunc(allowed.Builtins, forbidden)
	for _, function := range functions() {
		allowed.Builtins = append(allowed.Builtins, &ast.Builtin{Name: function.Name, Decl: function.Decl})
	}
	allowed.AllowNet = []string{} // Nil would allow every host.
	return allowed
})

// forbidden adds the built-ins that read the wall clock without being marked for it.
func forbidden(builtin *ast.Builtin) bool {
	return builtin.Nondeterministic || strings.HasPrefix(builtin.Name, "crypto.x509.parse_and_verify")
}

// Capabilities describes the built-ins that a policy may use, in the form that OPA and Regal read. Each has a line.
func Capabilities() ([]byte, error) {
	described := *capabilities()
	described.WasmABIVersions, described.Builtins = nil, nil
	for _, builtin := range capabilities().Builtins {
		described.Builtins = append(described.Builtins, builtin.Minimal())
	}
	slices.SortFunc(described.Builtins, func(a, b *ast.Builtin) int { return strings.Compare(a.Name, b.Name) })
	text, err := json.Marshal(described)
	return []byte(strings.ReplaceAll(string(text), `{"name":`, "\n"+`{"name":`) + "\n"), err
}
