package policies_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/fixture"
	"github.com/condcheck/condcheck/internal/health"
)

func TestFixtures(t *testing.T) {
	eachSample(t, func(t *testing.T, runner *fixture.Runner, s *sample) {
		differences, err := runner.Run(t.Context(), &s.Case)
		if err != nil {
			t.Errorf("%s: %v", s, err)
		}
		for _, difference := range differences {
			t.Errorf("%s: %s", s, difference)
		}
	})
}

func TestFixturesStandBesideTheirPolicy(t *testing.T) {
	builtin := must(t, loadCatalog)
	for _, s := range allSamples(t) {
		chosen := route(t, s.kind)
		if s.beside == catalog.NoHealthPackage && chosen.NoHealth {
			continue
		}
		checked := slices.ContainsFunc(chosen.Checks, func(c catalog.Check) bool { return uses(builtin, c.Module, s.beside) })
		if !checked && !uses(builtin, chosen.Module, s.beside) {
			t.Errorf("%s: %s is judged by %s, which neither is nor imports %s", s, s.kind, chosen.Module.Package, s.beside)
		}
	}
}

// uses is true if the module is the package, or imports it however indirectly.
func uses(builtin *catalog.Catalog, module *catalog.Module, name string) bool {
	seen := []*catalog.Module{module}
	for i := 0; i < len(seen); i++ {
		if seen[i].Package == name {
			return true
		}
		for line := range strings.Lines(seen[i].Text) {
			imported, found := strings.CutPrefix(line, "import data.")
			if !found {
				continue
			}
			for _, next := range builtin.Package(strings.Fields(imported)[0], false) {
				if !slices.Contains(seen, next) {
					seen = append(seen, next)
				}
			}
		}
	}
	return false
}

func TestEachPolicyHasTheThreeFixtures(t *testing.T) {
	byPolicy := map[*catalog.Module][]*sample{}
	for _, s := range allSamples(t) {
		if chosen := route(t, s.kind); !chosen.NoHealth {
			byPolicy[chosen.Module] = append(byPolicy[chosen.Module], s)
		}
	}
	for _, module := range must(t, loadCatalog).Builtin {
		if len(must(t, module.Metadata).Kinds) == 0 {
			continue
		}
		for _, sort := range lackingFixtures(byPolicy[module]) {
			t.Errorf("%s has no %s fixture", module.File, sort)
		}
	}
}

// lackingFixtures does not let the wait for a first status stand for an unhealthy case as well.
func lackingFixtures(samples []*sample) []string {
	var lacking []string
	require := func(sort string, is func(*sample) bool) {
		if !slices.ContainsFunc(samples, is) {
			lacking = append(lacking, sort)
		}
	}
	require("healthy", func(s *sample) bool { return s.Want.Status == health.Healthy })
	require("unhealthy", func(s *sample) bool {
		return s.Want.Status.Failed() || s.Want.Status.Pending() && s.hasStatus
	})
	require("no-status", func(s *sample) bool { return !s.hasStatus })
	return lacking
}

func TestLackingFixtures(t *testing.T) {
	wanting := func(status health.Status, hasStatus bool) *sample {
		return &sample{Case: fixture.Case{Want: fixture.Want{Status: status}}, hasStatus: hasStatus}
	}
	healthy, degraded, bare := wanting(health.Healthy, true), wanting(health.Degraded, true), wanting(health.Progressing, false)
	for want, samples := range map[string][]*sample{
		"":                            {healthy, degraded, bare},
		"healthy":                     {wanting(health.Suspended, true), degraded, bare},
		"unhealthy":                   {healthy, bare},
		"no-status":                   {healthy, degraded},
		"healthy unhealthy no-status": nil,
	} {
		if got := strings.Join(lackingFixtures(samples), " "); got != want {
			t.Errorf("lacking %q, want %q", got, want)
		}
	}
}
