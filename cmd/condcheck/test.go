package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/fixture"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/stream"
	"github.com/condcheck/condcheck/internal/report"
)

func (p *program) testCommand() *cli.Command {
	return &cli.Command{
		Name:      "test",
		Usage:     "run policy fixtures, and replay recordings",
		ArgsUsage: "PATH...",
		Description: `Runs each *.test.yaml and *.recording.jsonl under the paths, with the policies found there and the config's rules.
Exits 1 if a case fails, and 2 if a policy or a fixture is broken. Examples:
   condcheck test policies/
   condcheck test policies/ --report junit=policies.xml
   condcheck test policies/widget.recording.jsonl --shrink --verbose`,
		// The variables and config keys of these names are about reports on a cluster, so they are not read here.
		Flags: append(policyFlags(),
			&cli.StringFlag{
				Category: outputHeading, Name: "format", Aliases: []string{"o", "output"}, Value: "text",
				Usage: "write `FORMAT` to standard output: text or junit",
			},
			&cli.StringSliceFlag{Category: outputHeading, Name: "report", Usage: "also write a report, as `FORMAT=FILE`"},
			&cli.BoolFlag{Category: outputHeading, Name: "verbose", Usage: "show each change of verdict in a recording", DisableDefaultText: true},
			&cli.BoolFlag{Category: policyHeading, Name: "shrink", Usage: "first rewrite each recording so that it holds only what changed", DisableDefaultText: true}),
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
	out, outputErr := testOutputs(flags, slices.Concat(policies, files))
	if err := errors.Join(v.err(), err, outputErr); err != nil {
		return err
	}
	// A case states its whole world: the config's waivers, bounds and requirements are not part of it.
	settings.Config.Waivers, settings.Config.Timing, settings.Config.Requirements = nil, nil, nil
	settings.PolicyPaths = append(settings.PolicyPaths, policies...)
	results, err := runTests(flags, settings, files)
	if err != nil {
		// CI must not find the report of an earlier run, or none.
		results = append(results, health.TestResult{Name: "run the tests", Broken: err})
	}
	return errors.Join(p.publishTests(out, results), flags.Err())
}

func runTests(flags *cli.Context, settings check.Settings, files []string) (results []health.TestResult, err error) {
	checker, err := check.New(flags.Context, settings)
	if err != nil {
		return nil, err
	}
	runner := &fixture.Runner{Checker: checker, Pool: stream.NewPool(1)}
	defer runner.Pool.Close()
	for _, file := range files {
		if flags.Bool("shrink") && strings.HasSuffix(file, fixture.RecordingEnding) {
			err = errors.Join(err, shrink(file))
		}
		results = append(results, runner.RunFile(flags.Context, file)...)
	}
	if len(results) == 0 {
		return nil, errors.New("the fixtures hold no cases")
	}
	return results, err
}

func shrink(file string) error {
	recording, err := fixture.ReadRecording(file)
	if err != nil {
		return nil //nolint:nilerr // The replay reports it.
	}
	return report.Save(file, recording.WriteShrunk)
}

func testOutputs(flags *cli.Context, inputs []string) (outputs, error) {
	parse := func(name string) (report.Format, error) {
		format := report.Format(strings.ToLower(name))
		if format != report.Text && format != report.JUnit {
			return "", fmt.Errorf("%q is not a format of test; use text or junit", name)
		}
		return format, nil
	}
	format, err := parse(flags.String("format"))
	out := outputs{format: format, options: report.Options{Verbose: flags.Bool("verbose")}}
	for _, value := range flags.StringSlice("report") {
		name, path, _ := strings.Cut(value, "=")
		if path == "" || path == "-" {
			return out, fmt.Errorf("--report: %q is not FORMAT=FILE, such as junit=policies.xml", value)
		}
		if slices.ContainsFunc(slices.Concat(inputs, out.paths()), func(other string) bool { return samePath(other, path) }) {
			return out, fmt.Errorf("--report would overwrite %s, which is an input or another report", path)
		}
		format, fault := parse(name)
		out.files, err = append(out.files, reportFile{format, path}), errors.Join(err, fault)
	}
	return out, err
}

// publishTests returns what kept a file, or the whole run, from being tested.
func (p *program) publishTests(out outputs, results []health.TestResult) error {
	var faults []error
	for _, result := range results {
		p.exitCode, faults = max(p.exitCode, result.ExitCode()), append(faults, result.Broken)
	}
	for _, file := range out.files {
		if err := report.Save(file.path, func(w io.Writer) error { return report.WriteTests(w, file.format, results, out.options) }); err != nil {
			faults = append(faults, fmt.Errorf("cannot write the %s report: %w", file.format, err))
		}
	}
	return errors.Join(append(faults, report.WriteTests(p.out, out.format, results, out.options))...)
}

// findFixtures also takes a policy's file for its fixtures, and a fixture file for its policy.
func findFixtures(paths []string) (policies, fixtures []string, err error) {
	if len(paths) == 0 {
		return nil, nil, errors.New("name the folder that holds the policies and their *.test.yaml files")
	}
	endings := append([]string{".rego", fixture.RecordingEnding}, fixture.Endings...)
	for _, path := range paths {
		files, err := catalog.FindFiles(path, endings...)
		if err != nil {
			return nil, nil, err
		}
		if len(files) == 1 && files[0] == path {
			stem := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(path, filepath.Ext(path)), ".test"), ".recording")
			for _, ending := range endings {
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
		return nil, nil, fmt.Errorf("there is no *.test.yaml or *.recording.jsonl file in %s", strings.Join(paths, ", "))
	}
	return policies, fixtures, nil
}
