package report

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// WriteFile writes a report so that path holds either all of it or what it held before.
// It creates missing folders, and writes straight to devices and pipes.
func WriteFile(path string, format Format, r *health.Report, opts Options) error {
	err := Save(path, func(w io.Writer) error { return Write(w, format, r, opts) })
	if err == nil {
		return nil
	}
	// The name of the temporary file would only confuse.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("%s: %w", path, err)
}

// Save writes any output of a run with the care that WriteFile takes over a report.
func Save(path string, write func(io.Writer) error) error {
	// Opened afresh, a redirected stream would get its own offset, and other output would overwrite the report.
	switch path {
	case "/dev/stdout", "/dev/fd/1":
		return write(os.Stdout)
	case "/dev/stderr", "/dev/fd/2":
		return write(os.Stderr)
	}
	existing, err := os.Stat(path)
	if err != nil {
		return replace(path, nil, write)
	}
	if !existing.Mode().IsRegular() || strings.HasPrefix(path, "/dev/fd/") {
		return stream(path, write)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return replace(target, existing, write)
}

func stream(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return writeAndClose(file, write)
}

// replace keeps the permissions of the existing file, if there is one.
func replace(path string, existing fs.FileInfo, write func(io.Writer) error) error {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	// os.CreateTemp would give 0600, which a later step under another user could not read.
	mode := fs.FileMode(0o666)
	if existing != nil {
		mode = existing.Mode().Perm()
	}
	temporary := filepath.Join(folder, ".condcheck-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if existing != nil {
		// The umask has narrowed the mode. A file system that has none refuses, which does no harm.
		_ = file.Chmod(mode)
	}
	if err = writeAndClose(file, write); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}

func writeAndClose(file *os.File, write func(io.Writer) error) error {
	if err := write(file); err != nil {
		_ = file.Close()
		return err
	}
	return file.Close()
}
