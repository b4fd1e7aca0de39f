package check

import (
	"cmp"
	"context"
	"errors"

	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func (c *Checker) readExpectations(ctx context.Context) error {
	c.expected = expect.Expectations{
		DefaultNamespace: c.settings.DefaultNamespace,
		Requirements:     c.settings.Config.Requirements,
		HasHealth: func(kind health.GroupKind) bool {
			route, err := c.Catalog.Route(kind)
			return err != nil || !route.NoHealth
		},
	}
	if namespaces := c.settings.Gate.Filter.Namespaces; c.expected.DefaultNamespace == "" && len(namespaces) == 1 {
		// This is what -n means to `kubectl apply`.
		c.expected.DefaultNamespace = namespaces[0]
	}
	if c.settings.Gate.OnlyExpected && len(c.settings.ExpectPaths)+len(c.expected.Requirements) == 0 {
		return errors.New("--only-expected needs --expect, or `require` in the config")
	}
	options := c.settings.Loader
	options.Manifests, options.Progress = true, nil
	for _, path := range c.settings.ExpectPaths {
		input, err := loader.Load(ctx, []string{path}, options)
		if err != nil {
			return err
		}
		if len(input.Objects)+len(input.Problems) == 0 {
			input.Problems = append(input.Problems, health.Problem{Source: health.Source{File: path}, Message: "it holds no manifests"})
		}
		c.expected.Manifests = append(c.expected.Manifests, input.Objects...)
		c.addProblems("--expect", input.Problems)
		c.notices = append(c.notices, input.Notices...)
	}
	return nil
}

func (c *Checker) findExpected(snap *snapshot.Snapshot, capture Capture) *expect.Outcome {
	expected := c.expected
	expected.DefaultNamespace = cmp.Or(c.settings.DefaultNamespace, capture.Namespace, expected.DefaultNamespace)
	expected.KindNamed = func(name kindname.Name) string { return c.kindNamed(snap, name) }
	return expected.FindBeside(snap, capture.NotFound)
}
