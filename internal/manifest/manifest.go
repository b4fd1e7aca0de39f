// Package manifest reads what was applied to a cluster.
package manifest

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Load reads the manifests at a path; "-" is options.Stdin. One that Helm rendered gets its template for a source.
// It fails only when ctx ends.
func Load(ctx context.Context, path string, options loader.Options) (*snapshot.Input, error) {
	var piped bytes.Buffer
	if options.Manifests, options.Progress = true, nil; path == "-" && options.Stdin != nil {
		options.Stdin = io.TeeReader(options.Stdin, &piped)
	}
	input, err := loader.Load(ctx, []string{path}, options)
	if err != nil {
		return nil, err
	}
	if len(input.Objects)+len(input.Problems) == 0 {
		if path == "-" {
			path = cmp.Or(options.StdinName, health.StdinName)
		}
		input.Problems = append(input.Problems, health.Problem{Source: health.Source{File: path}, Message: "it holds no manifests"})
	}
	var file string
	var templates []string
	for _, object := range input.Objects {
		if object.Source.File != file {
			file = object.Source.File
			if templates = templatesByLine(piped.String()); path != "-" {
				templates = templatesByLine(textOf(file))
			}
		}
		if line := object.Source.Line; object.Source.Member == "" && line < len(templates) && templates[line] != "" {
			object.Source = health.Source{File: templates[line]}
		}
	}
	return input, nil
}

// textOf reads a file for the second time, which a pipe does not allow. Without its text, sources stay as they are.
func textOf(file string) string {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	text, _ := os.ReadFile(file)
	return string(text)
}

// templatesByLine gives, for each line from 1, the template that Helm's comment names at the head of its document.
func templatesByLine(text string) []string {
	templates, current := []string{""}, ""
	for line := range strings.Lines(text) {
		if named, found := strings.CutPrefix(line, "# Source: "); found && current == "" && strings.Contains(named, "/templates/") {
			current = strings.TrimSpace(named)
		} else if strings.HasPrefix(line, "---") {
			current = ""
		}
		templates = append(templates, current)
	}
	return templates
}

// IsApplied is false of what never reaches the cluster under a name that is known, or is of no consequence there.
func IsApplied(manifest *snapshot.Object) bool {
	return manifest.Name != "" && manifest.Regarding == nil &&
		manifest.Get("metadata", "annotations", "config.kubernetes.io/local-config").Text() != "true"
}

// IsHook is true of what Helm or Argo CD runs around a deploy, and may delete when it is done.
func IsHook(manifest *snapshot.Object) bool {
	annotations := manifest.Get("metadata", "annotations")
	return annotations.Get("helm.sh/hook") != "" || annotations.Get("argocd.argoproj.io/hook") != ""
}

// ToCompare gives what a live object must agree with. Of a hook that is only its name: it runs on some occasions
// and not on others, so the one in the cluster may rightly be an earlier deploy's.
func ToCompare(manifest *snapshot.Object) *snapshot.Object {
	if !IsHook(manifest) {
		return manifest
	}
	bare, err := snapshot.NewObject(manifest.Body.Edit(func(path []string, _ document.Value) document.Change {
		switch strings.Join(path, ".") {
		case "metadata":
			return document.Enter
		case "apiVersion", "kind", "metadata.name", "metadata.namespace":
			return document.Keep
		}
		return document.Drop
	}), manifest.Source)
	if err != nil {
		return manifest
	}
	bare.Source = manifest.Source
	return bare
}
