package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/condcheck/condcheck/internal/loader"
)

// checkPaths lets a report replace the baseline, which is how a baseline is kept up to date, but no other input.
func checkPaths(ctx context.Context, inputs []string, baseline string, reports []string) error {
	all := append(slices.Clone(inputs), baseline)
	if i := slices.Index(all, "-"); i >= 0 && slices.Contains(all[i+1:], "-") {
		return errors.New("standard input can be read only once, and is named twice")
	}
	for _, path := range reports {
		if slices.ContainsFunc(inputs, func(input string) bool { return samePath(input, path) || within(input, path) && isDump(ctx, path) }) {
			return fmt.Errorf("--report would overwrite the input %s", path)
		}
	}
	return nil
}

func checkSnapshotPath(path string, others []string) error {
	if path == "-" {
		return errors.New("--save-snapshot needs a file, since standard output takes the report")
	}
	if path != "" && slices.ContainsFunc(others, func(other string) bool { return samePath(other, path) }) {
		return fmt.Errorf("--save-snapshot would overwrite %s, which is an input or a report", path)
	}
	return nil
}

// exists is true of standard input too.
func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil || path == "-"
}

func samePath(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst == nil && errSecond == nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	return filepath.Clean(a) == filepath.Clean(b)
}

func within(folder, path string) bool {
	info, errFolder := os.Stat(folder)
	path, errPath := filepath.Abs(path)
	for ; errFolder == nil && errPath == nil && path != filepath.Dir(path); path = filepath.Dir(path) {
		if parent, err := os.Stat(filepath.Dir(path)); err == nil && os.SameFile(info, parent) {
			return true
		}
	}
	return false
}

// isDump tells a file that holds objects from the report of an earlier run.
func isDump(ctx context.Context, path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	input, err := loader.Load(ctx, []string{path}, loader.Options{})
	return err == nil && len(input.Objects) > 0
}
