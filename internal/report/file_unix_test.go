//go:build unix

package report

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWriteFileWritesIntoAFIFO(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- WriteFile(path, Text, passing(), Options{}) }()
	wantParts(t, readFile(t, path), "PASSED")
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
		t.Errorf("the FIFO was replaced: %v", err)
	}
}

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := os.WriteFile(target, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	if err := WriteFile(link, Text, passing(), Options{}); err != nil {
		t.Fatal(err)
	}
	wantParts(t, readFile(t, target), "PASSED")
	if info, err := os.Stat(target); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}
