// Package precompiled keeps the library and the fallback as OPA's compiler leaves them, since compiling those two
// takes longer than all else in a small run. The Rego is the source: a copy counts only for the text that it was made
// from, and `go test ./internal/engine -update` writes the copies.
//
// A copy is words in prefix order: a digest of the source, the package, and then one rule a line.
package precompiled

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
)

//go:embed modules
var copies embed.FS

// Wanted reports whether a built-in module is to have a copy.
func Wanted(source *catalog.Module) bool {
	return strings.HasPrefix(source.Package, "lib.") || strings.HasPrefix(source.Package, "fallback.")
}

// Path is where a module's copy lies, below this package's folder.
func Path(source *catalog.Module) string { return "modules/" + source.Package + ".txt" }

// Find returns the module as it was compiled, or nil if there is no copy of this very text.
func Find(source *catalog.Module) *ast.Module {
	text, err := copies.ReadFile(Path(source))
	if err != nil {
		return nil
	}
	d := decoder{file: source.File, rest: string(text)}
	if d.word() != digest(source) {
		return nil
	}
	return d.module()
}

func digest(source *catalog.Module) string {
	sum := sha256.Sum256([]byte(source.Text))
	return hex.EncodeToString(sum[:12])
}
