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

// WithExpected adds to a record what --expect asks for, so that the saved snapshot is judged as this run judges it.
func (c *Checker) WithExpected(record capture.Record) capture.Record {
	for _, object := range c.expected.Manifests {
		record.Expected = append(record.Expected, capture.ManifestOf(object, object.Namespace))
	}
	if len(record.Expected) > 0 {
		record.Namespace, record.OnlyExpected = c.defaultNamespace(record), c.settings.Gate.OnlyExpected
	}
	return record
}

// applicable leaves out a record's manifests if the user expects something else of the snapshot.
func (c *Checker) applicable(record capture.Record) capture.Record {
	if len(c.settings.ExpectPaths) > 0 {
		record.Deploy, record.Expected, record.OnlyExpected = nil, nil, false
	}
	return record
}

func (c *Checker) defaultNamespace(record capture.Record) string {
	return cmp.Or(c.settings.DefaultNamespace, record.Namespace, c.expected.DefaultNamespace)
}

func (c *Checker) findExpected(snap *snapshot.Snapshot, record capture.Record) *expect.Outcome {
	expected := c.expected
	expected.DefaultNamespace = c.defaultNamespace(record)
	expected.KindNamed = func(name kindname.Name) string { return c.kindNamed(snap, name) }
	expected.Searched = map[*snapshot.Object]string{}
	for _, saved := range record.Deploy {
		if !saved.Unread {
			object := saved.Parsed()
			expected.Manifests, expected.Searched[object] = append(expected.Manifests, object), saved.Absent
		}
	}
	for _, saved := range record.Expected {
		expected.Manifests = append(expected.Manifests, saved.Parsed())
	}
	return expected.FindBeside(snap, record.NotFound)
}
