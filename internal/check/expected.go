package check

import (
	"cmp"
	"context"
	"errors"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/manifest"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func (c *Checker) readExpectations(ctx context.Context) error {
	c.expected = expect.Expectations{
		DefaultNamespace: c.settings.DefaultNamespace,
		Requirements:     c.settings.Config.Requirements,
		HasHealth:        c.HasHealth,
	}
	if namespaces := c.settings.Gate.Filter.Namespaces; c.expected.DefaultNamespace == "" && len(namespaces) == 1 {
		// This is what -n means to `kubectl apply`.
		c.expected.DefaultNamespace = namespaces[0]
	}
	if c.settings.Gate.OnlyExpected && len(c.settings.ExpectPaths)+len(c.expected.Requirements) == 0 {
		return errors.New("--only-expected needs --expect, or `require` in the config")
	}
	// Values are compared only with manifests, and by the commands that show them.
	c.settings.Loader.SkipDigests = len(c.settings.ExpectPaths) == 0 && !c.settings.Loader.KeepConfigMaps
	for _, path := range c.settings.ExpectPaths {
		input, err := manifest.Load(ctx, path, c.settings.Loader)
		if err != nil {
			return err
		}
		c.expected.Manifests = append(c.expected.Manifests, input.Objects...)
		c.addProblems("--expect", input.Problems)
		c.notices, c.skipped = append(c.notices, input.Notices...), append(c.skipped, input.Skipped...)
	}
	return nil
}

// gatesDeploy is true of a snapshot that was collected for a deploy, unless the user expects something else of it.
func (c *Checker) gatesDeploy(record capture.Record) bool {
	return len(record.Deploy) > 0 && len(c.settings.ExpectPaths) == 0
}

func (c *Checker) findExpected(snap *snapshot.Snapshot, record capture.Record) *expect.Outcome {
	expected := c.expected
	expected.DefaultNamespace = cmp.Or(c.settings.DefaultNamespace, record.Namespace, expected.DefaultNamespace)
	expected.KindNamed = func(name kindname.Name) string { return c.kindNamed(snap, name) }
	if c.gatesDeploy(record) {
		expected.Searched = map[*snapshot.Object]string{}
		for _, saved := range record.Deploy {
			if !saved.Unread {
				object := saved.Parsed()
				expected.Manifests, expected.Searched[object] = append(expected.Manifests, object), saved.Absent
			}
		}
	}
	return expected.FindBeside(snap, record.NotFound)
}
