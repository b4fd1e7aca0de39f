package collect

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/manifest"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func (c *Collector) readManifests(ctx context.Context) error {
	for _, path := range c.Files {
		if strings.Contains(path, "://") {
			return errors.New("-f takes no URL; download the manifests, or pipe them to -f -")
		}
		if kustomizationIn(path) != "" {
			return fmt.Errorf("%s holds a kustomization, so name it with -k", path)
		}
		objects, err := c.load(ctx, path, c.Loader)
		if err != nil {
			return err
		}
		c.manifests = append(c.manifests, objects...)
	}
	if c.Kustomize == "" {
		return nil
	}
	built, err := c.output(ctx, []string{"kubectl", "kustomize", "--", c.Kustomize})
	if err != nil {
		return err
	}
	objects, err := c.loadText(ctx, "kubectl kustomize "+c.Kustomize, built)
	for _, object := range objects {
		// A line of what kustomize printed is in no file.
		if file := kustomizationIn(c.Kustomize); file != "" && object.Source.Line > 0 {
			object.Source = health.Source{File: file}
		}
	}
	c.manifests = append(c.manifests, objects...)
	return err
}

func kustomizationIn(folder string) string {
	for _, name := range []string{"kustomization.yaml", "kustomization.yml", "Kustomization"} {
		if _, err := os.Stat(filepath.Join(folder, name)); err == nil {
			return filepath.Join(folder, name)
		}
	}
	return ""
}

func (c *Collector) loadText(ctx context.Context, name, text string) ([]*snapshot.Object, error) {
	options := c.Loader
	options.Stdin, options.StdinName = strings.NewReader(text), name
	return c.load(ctx, "-", options)
}

// load refuses manifests that were half read, since the rest of the deploy would go unjudged.
func (c *Collector) load(ctx context.Context, path string, options loader.Options) ([]*snapshot.Object, error) {
	input, err := manifest.Load(ctx, path, options)
	if err != nil {
		return nil, err
	}
	var problems []error
	for _, problem := range input.Problems {
		problems = append(problems, problem)
	}
	if len(problems) > 0 {
		return nil, Mistake{errors.Join(problems...)}
	}
	for _, notice := range input.Notices {
		// A pending release is read again in each round.
		if !slices.Contains(c.notices, notice) {
			c.notices = append(c.notices, notice)
		}
	}
	return slices.DeleteFunc(input.Objects, func(object *snapshot.Object) bool { return !manifest.IsApplied(object) }), nil
}

// deploy gives the manifests of the deploy as they are now, since a Helm release may still be under way.
func (c *Collector) deploy(ctx context.Context) ([]*snapshot.Object, error) {
	if c.HelmRelease == "" {
		if c.IsDeploy() && len(c.manifests) == 0 {
			return nil, Mistake{errors.New("none of the manifests is of an object that can be waited for")}
		}
		return c.manifests, nil
	}
	if c.release == nil || c.release.pending() {
		read, err := c.readRelease(ctx)
		if err != nil {
			return nil, err
		}
		c.release = read
	}
	return slices.Concat(c.manifests, c.release.manifests), nil
}
