package check

import (
	"context"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Open loads and indexes the paths, for the commands that only look at a snapshot.
func Open(ctx context.Context, paths []string, settings Settings) (*snapshot.Snapshot, []health.Problem, error) {
	input, err := loader.Load(ctx, paths, settings.Loader)
	if err != nil {
		return nil, nil, err
	}
	snap, _, problems := index(input, Clock{Now: settings.Now, Source: health.ClockFlag})
	return snap, problems, nil
}
