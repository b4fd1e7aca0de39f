//go:build action || release

// Package rig holds what the tests of the action and of releases share.
package rig

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Must ends the test on an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Path is the absolute path of a file in the checkout.
func Path(t *testing.T, name string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join("..", "..", name))
	Must(t, err)
	return path
}

// Program finds a program that the tests cannot do without.
func Program(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	Must(t, err)
	return path
}

// Binary is the condcheck under test.
func Binary(t *testing.T) string {
	t.Helper()
	path := os.Getenv("CONDCHECK_BIN")
	if !filepath.IsAbs(path) {
		t.Fatal("set CONDCHECK_BIN to the absolute path of the binary to test")
	}
	return path
}

// Read returns a file's text.
func Read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	return string(data)
}

// Write creates an executable file, and the folders above it.
func Write(t *testing.T, path, text string) {
	t.Helper()
	Must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	Must(t, os.WriteFile(path, []byte(text), 0o777))
}

// Run returns what a program printed on both streams, and its exit code. The variables add to the test's own.
func Run(t *testing.T, folder string, variables []string, args ...string) (output string, code int) {
	t.Helper()
	command := exec.CommandContext(t.Context(), args[0], args[1:]...)
	command.Dir = folder
	command.Env = append(command.Environ(), variables...)
	printed, err := command.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		Must(t, err)
	}
	return string(printed), command.ProcessState.ExitCode()
}

// Succeed is Run for a program that must exit 0.
func Succeed(t *testing.T, folder string, variables []string, args ...string) string {
	t.Helper()
	output, code := Run(t, folder, variables, args...)
	if code != 0 {
		t.Fatalf("%q: exit %d:\n%s", args, code, output)
	}
	return strings.TrimSpace(output)
}

// Git runs git without the user's settings.
func Git(t *testing.T, folder string, args ...string) string {
	t.Helper()
	return Succeed(t, folder, []string{"GIT_CONFIG_GLOBAL=/dev/null"},
		append([]string{"git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"}, args...)...)
}

// CopyCheckout copies the files at or below the paths, as they would be committed now.
func CopyCheckout(t *testing.T, to string, paths ...string) {
	t.Helper()
	list := Succeed(t, Path(t, "."), nil, append([]string{"git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"}, paths...)...)
	for name := range strings.SplitSeq(strings.TrimSuffix(list, "\x00"), "\x00") {
		data, err := os.ReadFile(Path(t, name))
		if !errors.Is(err, fs.ErrNotExist) {
			Must(t, err)
			Write(t, filepath.Join(to, name), string(data))
		}
	}
}

// WantText fails the test for each part that the text lacks.
func WantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}
