package look

import (
	"errors"
	"fmt"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Cluster is one cluster of the input.
type Cluster struct {
	// Name is set only in a fleet.
	Name     string
	Snapshot *snapshot.Snapshot
	// Results are needed only for get's table.
	Results []*health.Result
}

// named says of which cluster an error speaks, if there are several.
func (c Cluster) named(err error) error {
	if c.Name == "" {
		return err
	}
	if absence, ok := errors.AsType[Absence](err); ok {
		return Absence{Message: c.Name + ": " + absence.Message, Proven: absence.Proven}
	}
	return fmt.Errorf("%s: %w", c.Name, err)
}
