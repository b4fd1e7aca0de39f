package main

import (
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/look"
)

// reading is a command's input, and the settings with which to read it.
type reading struct {
	*program
	flags    *cli.Context
	paths    []string
	settings check.Settings
	out      outputs
}

// newReading reads the settings. Without paths, the input is standard input.
func (p *program) newReading(flags *cli.Context, paths []string) (*reading, error) {
	v, err := readValues(flags)
	if err != nil {
		return nil, err
	}
	r := &reading{p, flags, paths, v.checkSettings(p.streams), v.outputs(p.streams)}
	if err := v.err(); err != nil {
		return nil, err
	}
	if len(r.settings.AllPaths(paths)) == 0 {
		if isTerminal(p.in) {
			return nil, errors.New("nothing to read: name a dump, or pipe one in; see --help")
		}
		r.paths = []string{"-"}
	}
	r.settings.Loader.Skip = append(r.settings.Loader.Skip, r.out.paths()...)
	return r, checkPaths(flags.Context, slices.Concat(r.settings.AllPaths(r.paths), r.settings.ExpectPaths), r.settings.BaselinePath, r.out.paths())
}

// judge judges each cluster that the paths hold.
func (r *reading) judge(paths []string) (*check.Run, error) {
	defer r.watchProgress()()
	checker, err := check.New(r.flags.Context, r.settings)
	if err != nil {
		return nil, err
	}
	return checker.Check(r.flags.Context, paths)
}

// open indexes the input without judging it.
func (r *reading) open() ([]look.Cluster, error) {
	stop := r.watchProgress()
	opened, problems, err := check.Open(r.flags.Context, r.paths, r.settings)
	stop()
	r.tellProblems(problems)
	clusters := make([]look.Cluster, len(opened))
	for i, cluster := range opened {
		clusters[i] = look.Cluster{Name: cluster.Name, Snapshot: cluster.Snapshot}
	}
	return clusters, err
}

func (r *reading) watchProgress() (stop func()) {
	if !isTerminal(r.err) {
		return func() {}
	}
	r.settings.Loader.Progress, stop = showProgress(r.err)
	return stop
}

// tellProblems is for the commands that write no report. They still answer, and exit 2.
func (r *reading) tellProblems(all []health.Problem) {
	problems := slices.DeleteFunc(slices.Clone(all), func(problem health.Problem) bool {
		return problem.Allowed || problem.Type == health.Empty || problem.Type.Partial() && r.settings.Gate.AllowIncomplete
	})
	if r.warnOfProblems(problems); len(problems) > 0 {
		r.exitCode = health.ExitError
	}
}
