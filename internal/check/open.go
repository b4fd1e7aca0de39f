package check

import (
	"context"
	"slices"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Opened is one cluster's snapshot. Name is set only in a fleet.
type Opened struct {
	Name     string
	Snapshot *snapshot.Snapshot
}

// Open loads and indexes each cluster, for the commands that only look at a snapshot.
func Open(ctx context.Context, paths []string, settings Settings) (opened []Opened, problems []health.Problem, err error) {
	clusters, err := settings.load(ctx, paths)
	for _, cluster := range clusters {
		snap, own := index(cluster.Input, Clock{Now: settings.Now, Source: health.ClockFlag})
		if !settings.isFleet(clusters) {
			return []Opened{{Snapshot: snap}}, own, nil
		}
		// What belongs to no cluster is a problem of each.
		own = slices.DeleteFunc(slices.Clone(own), func(problem health.Problem) bool { return slices.Contains(problems, problem) })
		opened, problems = append(opened, Opened{cluster.Name, snap}), append(problems, own...)
	}
	return opened, problems, err
}
