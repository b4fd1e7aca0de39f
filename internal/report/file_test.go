package report

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteFileCreatesFoldersAndReplaces(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a", "b", "report.txt")
	for _, name := range []string{"failing", "passing"} {
		if err := WriteFile(path, Text, samples[name](), Options{}); err != nil {
			t.Fatal(err)
		}
		if got := readFile(t, path); got != render(t, Text, samples[name](), Options{}) {
			t.Errorf("the file holds:\n%s", got)
		}
	}
}

func TestFailedWriteLeavesTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "report.txt")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := Save(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return io.ErrShortWrite
	})
	entries, _ := os.ReadDir(folder)
	if !errors.Is(err, io.ErrShortWrite) || readFile(t, path) != "old" || len(entries) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, entries)
	}
}

func TestWriteFileNamesThePathInItsError(t *testing.T) {
	folder := t.TempDir()
	if err := WriteFile(folder, Text, passing(), Options{}); err == nil || !strings.HasPrefix(err.Error(), folder+": ") {
		t.Errorf("got %v", err)
	}
}

func TestAReplacedFileKeepsItsMode(t *testing.T) {
	path := filepath.Join(t.TempDir(), "report.txt")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chmod(path, 0o666), WriteFile(path, Text, passing(), Options{})); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o666 {
		t.Errorf("got %v, %v", info.Mode(), err)
	}
}
