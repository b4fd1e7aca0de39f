package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/fixture"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/stream"
	"github.com/condcheck/condcheck/internal/report/safetext"
)

func (p *program) testCommand() *cli.Command {
	return &cli.Command{
		Name:      "test",
		Usage:     "run policy fixtures",
		ArgsUsage: "PATH...",
		Description: `Runs each *.test.yaml under the paths, with the policies that lie there and the config's rules.
Exits 1 if a case fails, and 2 if a policy or a fixture is broken. Example:
   condcheck test policies/`,
		Flags:  policyFlags(),
		Action: p.test,
	}
}

func (p *program) test(flags *cli.Context) error {
	v, err := readValues(flags)
	if err != nil {
		return err
	}
	settings := v.checkSettings(p.streams)
	policies, files, err := findFixtures(flags.Args().Slice())
	if err := errors.Join(v.err(), err); err != nil {
		return err
	}
	// A case states its whole world: the config's waivers, bounds and requirements are not part of it.
	settings.Config.Waivers, settings.Config.Timing, settings.Config.Requirements = nil, nil, nil
	settings.PolicyPaths = append(settings.PolicyPaths, policies...)
	checker, err := check.New(flags.Context, settings)
	if err != nil {
		return err
	}
	runner := &fixture.Runner{Checker: checker, Pool: stream.NewPool(1)}
	defer runner.Pool.Close()
	passed, failed := 0, 0
	var faults []error
	for _, file := range files {
		cases, err := fixture.Read(file)
		faults = append(faults, err)
		for i := range cases {
			differences, err := runner.Run(flags.Context, &cases[i])
			if err != nil {
				differences, p.exitCode = []string{err.Error()}, health.ExitError
			}
			if len(differences) == 0 {
				passed++
				continue
			}
			failed, p.exitCode = failed+1, max(p.exitCode, health.ExitFailed)
			fmt.Fprintln(p.out, safetext.Line(fmt.Sprintf("FAIL %s: %s: %s", cases[i].Source, cases[i].Name, strings.Join(differences, "; "))))
		}
	}
	fmt.Fprintf(p.out, "%d passed, %d failed\n", passed, failed)
	if err := errors.Join(append(faults, flags.Err())...); err != nil || passed+failed > 0 {
		return err
	}
	return errors.New("the fixtures hold no cases")
}

// findFixtures also takes a policy's file for its fixtures, and a fixture file for its policy.
func findFixtures(paths []string) (policies, fixtures []string, err error) {
	if len(paths) == 0 {
		return nil, nil, errors.New("name the folder that holds the policies and their *.test.yaml files")
	}
	for _, path := range paths {
		files, err := catalog.FindFiles(path, append([]string{".rego"}, fixture.Endings...)...)
		if err != nil {
			return nil, nil, err
		}
		if len(files) == 1 && files[0] == path {
			stem := strings.TrimSuffix(strings.TrimSuffix(path, filepath.Ext(path)), ".test")
			for _, ending := range append([]string{".rego"}, fixture.Endings...) {
				if siblings, err := catalog.FindFiles(stem + ending); err == nil {
					files = append(files, siblings...)
				}
			}
		}
		for _, file := range files {
			if strings.HasSuffix(file, "_test.rego") || slices.Contains(fixtures, file) {
				continue
			}
			if strings.HasSuffix(file, ".rego") {
				policies = append(policies, file)
			} else {
				fixtures = append(fixtures, file)
			}
		}
	}
	if len(fixtures) == 0 {
		return nil, nil, fmt.Errorf("there is no *.test.yaml file in %s", strings.Join(paths, ", "))
	}
	return policies, fixtures, nil
}
