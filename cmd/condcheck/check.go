package main

import (
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
)

func (p *program) checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "judge files, directories, archives or standard input as one snapshot (the default)",
		ArgsUsage: "PATH...",
		Description: `Examples:
   condcheck dump.yaml -n shop
   condcheck collect -A --to - | condcheck --report sarif=condcheck.sarif
   condcheck dump.yaml --expect manifests/ --default-namespace shop --only-expected
   condcheck after.yaml --baseline before.yaml
   condcheck support-bundle.tar.gz --report html=report.html`,
		Flags: checkFlags(),
		Action: func(flags *cli.Context) error {
			outcome, out, err := p.judgePaths(flags, flags.Args().Slice(), nil)
			if err != nil {
				return err
			}
			return p.publish(out, outcome.Report)
		},
	}
}

// judgePaths reads the settings and judges the paths, or standard input if there are none.
func (p *program) judgePaths(flags *cli.Context, paths []string, explains func(health.Ref) bool) (*check.Outcome, outputs, error) {
	v, err := readValues(flags)
	if err != nil {
		return nil, outputs{}, err
	}
	settings, out := v.checkSettings(p.streams), v.outputs(p.streams)
	if err := v.err(); err != nil {
		return nil, out, err
	}
	settings.Explains, settings.ShowsConditions = explains, settings.ShowsConditions || explains != nil
	if len(paths) == 0 {
		if isTerminal(p.in) {
			return nil, out, errors.New("nothing to read: name a dump, or pipe one in; see --help")
		}
		paths = []string{"-"}
	}
	if err := checkPaths(flags.Context, slices.Concat(paths, settings.ExpectPaths), settings.BaselinePath, out.paths()); err != nil {
		return nil, out, err
	}
	settings.Loader.Skip = append(settings.Loader.Skip, out.paths()...)
	if isTerminal(p.err) {
		var stop func()
		settings.Loader.Progress, stop = showProgress(p.err)
		defer stop()
	}
	checker, err := check.New(flags.Context, settings)
	if err != nil {
		return nil, out, err
	}
	outcome, err := checker.Check(flags.Context, paths)
	return outcome, out, err
}
