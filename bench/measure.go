package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"time"
)

// cost is what one run of a command took.
type cost struct {
	wall      time.Duration
	peakBytes int64
}

func (c cost) String() string {
	if c.wall < time.Second {
		return fmt.Sprintf("%d ms, %d MB", c.wall.Milliseconds(), c.peakBytes/1e6)
	}
	return fmt.Sprintf("%.1f s, %d MB", c.wall.Seconds(), c.peakBytes/1e6)
}

// measure gives the median time and the highest peak of some runs. A run that could not judge is no measurement.
func measure(runs int, command []string) (cost, error) {
	var walls []time.Duration
	var peak int64
	for range runs {
		var complaints bytes.Buffer
		run := exec.Command(command[0], command[1:]...)
		run.Stderr = &complaints
		start := time.Now()
		err := run.Run()
		walls = append(walls, time.Since(start))
		if run.ProcessState == nil || !slices.Contains([]int{0, 1, 3}, run.ProcessState.ExitCode()) || complaints.Len() > 0 {
			return cost{}, fmt.Errorf("%v: %w: %.500s", command, err, complaints.String())
		}
		peak = max(peak, peakBytes(run.ProcessState))
	}
	slices.Sort(walls)
	return cost{walls[len(walls)/2], peak}, nil
}
