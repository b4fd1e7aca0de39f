package catalog

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// FindFiles lists the files at or below root that have one of the endings. A root that is a file is always listed.
// It follows links, and enters each folder once.
func FindFiles(root string, endings ...string) ([]string, error) {
	info, err := os.Stat(root)
	if err != nil || !info.IsDir() {
		return []string{root}, err
	}
	search := fileSearch{endings: endings}
	err = search.enter(root, info)
	return search.files, err
}

type fileSearch struct {
	endings []string
	entered []fs.FileInfo
	files   []string
}

func (s *fileSearch) enter(folder string, info fs.FileInfo) error {
	if slices.ContainsFunc(s.entered, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
		return nil
	}
	s.entered = append(s.entered, info)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		path, name := filepath.Join(folder, entry.Name()), strings.ToLower(entry.Name())
		switch info, err := os.Stat(path); {
		case err != nil || !info.IsDir():
			if slices.ContainsFunc(s.endings, func(ending string) bool { return strings.HasSuffix(name, ending) }) {
				s.files = append(s.files, path)
			}
		case !strings.HasPrefix(name, "."):
			if err := s.enter(path, info); err != nil {
				return err
			}
		}
	}
	return nil
}
