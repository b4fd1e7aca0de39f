package main

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/engine"
)

// exportLibrary writes what OPA, Regal and editors need to understand a user's policies.
func exportLibrary(policies *catalog.Catalog, folder string) error {
	capabilities, err := engine.Capabilities()
	if err != nil {
		return err
	}
	files := map[string][]byte{"capabilities.json": capabilities}
	for _, module := range policies.Builtin {
		if strings.HasPrefix(module.Package, "lib.") {
			files[filepath.Join("lib", path.Base(module.File))] = []byte(module.Text)
		}
	}
	if err := os.MkdirAll(filepath.Join(folder, "lib"), 0o750); err != nil {
		return err
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o644); err != nil { //nolint:gosec // It is source code.
			return err
		}
	}
	return nil
}
