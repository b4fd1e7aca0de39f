// Package check runs the pipeline: load, index, judge, relate, gate. Reports are made from its outcome.
package check

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/config"
	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/gate"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Settings is everything that the flags and the config say about a run. Its zero value is a run without either.
type Settings struct {
	Version string
	Config  *config.Config
	Loader  loader.Options

	PolicyPaths   []string
	FallbackOnly  bool
	PolicyTimeout time.Duration
	// Print gets what policies print, and may be nil.
	Print func(line string)
	// Unshared is engine.Options.Unshared.
	Unshared bool
	// NoLogs asks policies to quote no log. They still read them, so that the verdicts are the same.
	NoLogs bool
	// ShowsConditions is set if a report will say which conditions are good, as the HTML page and explain do.
	ShowsConditions bool
	// Explains picks the objects whose dependencies are wanted though they may be healthy. It may be nil.
	Explains func(health.Ref) bool

	// Now replaces the snapshot's own time, unless it is zero.
	Now    time.Time
	Bounds diagnose.Bounds
	Strict bool

	// Clusters are judged beside the paths that Check is given.
	Clusters []NamedCluster

	ExpectPaths      []string
	DefaultNamespace string
	BaselinePath     string
	// Gate gets its waivers and its baseline from New.
	Gate gate.Gate
}

// Checker judges snapshots with one set of policies and settings, one at a time.
type Checker struct {
	Catalog *catalog.Catalog

	settings Settings
	engine   *engine.Engine
	expected expect.Expectations
	// problems are those of the manifests and the baseline. They are part of every report.
	problems []health.Problem
	notices  []string
	skipped  []health.Skipped
}

// New compiles the user's policies, and reads the manifests and the baseline.
func New(ctx context.Context, settings Settings) (*Checker, error) {
	settings.Config = cmp.Or(settings.Config, &config.Config{})
	file := settings.Config
	policies, err := loadCatalog(settings)
	if err != nil {
		return nil, err
	}
	if err := file.CheckParameters(policies); err != nil {
		return nil, err
	}
	c := &Checker{Catalog: policies, settings: settings}
	c.engine, err = engine.New(policies, engine.Options{
		Params: file.Parameters, Timeout: settings.PolicyTimeout, Workers: settings.Loader.Workers,
		Print: settings.Print, NoLogs: settings.NoLogs, Unshared: settings.Unshared,
	})
	if err != nil {
		return nil, err
	}
	c.settings.Gate.Waivers, c.settings.Gate.NoSelfWaivers = file.Waivers, file.NoSelfWaivers
	if err := c.readBaseline(ctx); err != nil {
		return nil, err
	}
	return c, c.readExpectations(ctx)
}

// WithParameters returns a checker that shares this one's compiled policies, with these policies' parameters replaced.
func (c *Checker) WithParameters(parameters map[string]map[string]any) *Checker {
	derived := *c
	merged := map[string]map[string]any{}
	maps.Copy(merged, c.settings.Config.Parameters)
	maps.Copy(merged, parameters)
	derived.engine = c.engine.WithParams(merged)
	return &derived
}

// WithManifests returns a checker that shares this one's compiled policies, and expects these manifests.
func (c *Checker) WithManifests(manifests []*snapshot.Object) *Checker {
	derived := *c
	derived.expected.Manifests = manifests
	return &derived
}

// addProblems keeps --allow-incomplete, which is about the dump, from excusing manifests that were half read.
func (c *Checker) addProblems(flag string, problems []health.Problem) {
	for _, problem := range problems {
		if problem.Type == "" || flag == "--expect" {
			problem.Type = health.Unreadable
		}
		problem.Message += " (" + flag + ")"
		c.problems = append(c.problems, problem)
	}
}

// StandingProblems are the faults in the manifests and the baseline that keep every snapshot from passing.
func (c *Checker) StandingProblems() []health.Problem {
	return slices.DeleteFunc(slices.Clone(c.problems), func(problem health.Problem) bool {
		return c.settings.Gate.AllowIncomplete && problem.Type.Partial()
	})
}
