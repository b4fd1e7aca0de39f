package main

import (
	"bytes"
	"cmp"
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

// summary gives the median time and the highest peak.
func summary(costs []cost) cost {
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	result := costs[len(costs)/2]
	for _, next := range costs {
		result.peakBytes = max(result.peakBytes, next.peakBytes)
	}
	return result
}

// measure runs the commands in turn, so that a slow spell of the machine strikes them alike, and sums up each one's runs.
func measure(runs int, commands ...[]string) ([]cost, error) {
	costs := make([][]cost, len(commands))
	for range runs {
		for i, command := range commands {
			next, err := runOnce(command)
			if err != nil {
				return nil, err
			}
			costs[i] = append(costs[i], next)
		}
	}
	summaries := make([]cost, len(commands))
	for i := range costs {
		summaries[i] = summary(costs[i])
	}
	return summaries, nil
}

// runOnce fails if the command could not judge, since that is no measurement.
func runOnce(command []string) (cost, error) {
	var complaints bytes.Buffer
	run := exec.Command(command[0], command[1:]...)
	run.Stderr = &complaints
	start := time.Now()
	err := run.Run()
	wall := time.Since(start)
	if run.ProcessState == nil || !slices.Contains([]int{0, 1, 3}, run.ProcessState.ExitCode()) || complaints.Len() > 0 {
		return cost{}, fmt.Errorf("%v: %w: %.500s", command, err, complaints.String())
	}
	return cost{wall, peakBytes(run.ProcessState)}, nil
}
