package catalog_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/condcheck/condcheck/internal/catalog"
)

func TestFindFilesFollowsLinksOnce(t *testing.T) {
	root, elsewhere := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(elsewhere, "a.rego"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Symlink(elsewhere, filepath.Join(root, "team")), os.Symlink(root, filepath.Join(elsewhere, "loop"))); err != nil {
		t.Skip(err)
	}
	if got, err := catalog.FindFiles(root, ".rego"); err != nil || !slices.Equal(got, []string{filepath.Join(root, "team", "a.rego")}) {
		t.Errorf("got %v, %v", got, err)
	}
}
