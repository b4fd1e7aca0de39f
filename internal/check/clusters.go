package check

import (
	"context"
	"slices"

	"github.com/condcheck/condcheck/internal/fleet"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
)

// NamedCluster is what --cluster says.
type NamedCluster struct {
	Name  string
	Paths []string
}

// Run is a judged input of one cluster or of several.
type Run struct {
	Report   *health.Report
	Clusters []*Outcome
}

// Check loads the paths and the named clusters, and judges each cluster by itself.
func (c *Checker) Check(ctx context.Context, paths []string) (*Run, error) {
	clusters, err := c.settings.load(ctx, paths)
	if err != nil {
		return nil, err
	}
	run, inFleet := &Run{}, c.settings.isFleet(clusters)
	var reports []*health.Report
	for _, cluster := range clusters {
		outcome, err := c.judge(ctx, cluster, inFleet, Clock{Now: c.settings.Now, Source: health.ClockFlag})
		if err != nil {
			return nil, err
		}
		run.Clusters, reports = append(run.Clusters, outcome), append(reports, outcome.Report)
	}
	if run.Report = reports[0]; inFleet {
		run.Report = fleet.Join(excuseFilteredOut(run.Clusters))
	}
	run.Report.Inputs = c.settings.AllPaths(paths)
	return run, nil
}

// AllPaths adds those of the named clusters.
func (s Settings) AllPaths(paths []string) []string {
	for _, named := range s.Clusters {
		paths = slices.Concat(paths, named.Paths)
	}
	return paths
}

func (s Settings) isFleet(clusters []fleet.Cluster) bool {
	return len(clusters) > 1 || len(s.Clusters) > 0
}

func (s Settings) load(ctx context.Context, paths []string) ([]fleet.Cluster, error) {
	var clusters []fleet.Cluster
	for _, named := range s.Clusters {
		input, err := loader.Load(ctx, named.Paths, s.Loader)
		if err != nil {
			return nil, err
		}
		clusters = append(clusters, fleet.Cluster{Name: named.Name, Input: input})
	}
	if len(paths) > 0 || len(clusters) == 0 {
		input, err := loader.Load(ctx, paths, s.Loader)
		if err != nil {
			return nil, err
		}
		clusters = append(clusters, fleet.Split(input)...)
	}
	fleet.NameApart(clusters)
	return clusters, nil
}

// excuseFilteredOut lets a cluster pass in which the filters match nothing, if they match something in another.
func excuseFilteredOut(outcomes []*Outcome) []*health.Report {
	someShown := slices.ContainsFunc(outcomes, func(o *Outcome) bool { return len(o.Report.Results) > 0 })
	reports := make([]*health.Report, len(outcomes))
	for i, outcome := range outcomes {
		r := *outcome.Report
		onlyEmpty := len(r.Problems) == 1 && r.Problems[0].Type == health.Empty
		if someShown && onlyEmpty && len(r.Results) == 0 && len(outcome.Snapshot.Objects) > 0 {
			r.ExitCode, r.Problems = health.ExitPass, nil
		}
		reports[i] = &r
	}
	return reports
}
