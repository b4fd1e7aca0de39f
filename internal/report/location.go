package report

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// placeOf is where a CI system should show an incident: on a manifest if there is one, or else in the dump.
func placeOf(r *health.Report, incident *health.Incident) health.Source {
	involved := slices.Concat([]*health.Result{incident.Subject}, incident.RootCauses, incident.Resources)
	for _, result := range involved {
		if result.Manifest != nil {
			return *result.Manifest
		}
	}
	for _, result := range involved {
		if result.Source.File != "" {
			return result.Source
		}
	}
	return orInput(r, health.Source{})
}

// orInput stands in for a source without a file, one of which would make GitHub refuse a whole SARIF upload.
func orInput(r *health.Report, source health.Source) health.Source {
	switch {
	case source.File != "":
		return source
	case len(r.Inputs) > 0 && r.Inputs[0] != "-" && r.Inputs[0] != "":
		return health.Source{File: r.Inputs[0]}
	default:
		return health.Source{File: health.StdinName}
	}
}

// onDisk gives the archive in place of a member, whose path tends to hold a timestamp that would reopen every alert.
func onDisk(source health.Source) health.Source {
	if source.Member != "" {
		return health.Source{File: source.File}
	}
	return source
}

// workPath gives a clean path with forward slashes: relative if it is under workDir, and else absolute.
func workPath(file, workDir string) string {
	path := filepath.Clean(file)
	if workDir == "" {
		return filepath.ToSlash(path)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(workDir, path)
	}
	if relative, err := filepath.Rel(workDir, path); err == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return filepath.ToSlash(path)
}

func uriOf(source health.Source, workDir string) string {
	path := workPath(source.File, workDir)
	absolute := strings.HasPrefix(path, "/") || filepath.IsAbs(path)
	if source.Member != "" {
		path += "/" + source.Member
	}
	if absolute {
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()
	}
	// A colon in the first segment would read as a scheme.
	return strings.ReplaceAll((&url.URL{Path: path}).EscapedPath(), ":", "%3A")
}
