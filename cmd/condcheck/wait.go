package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report"
	"github.com/condcheck/condcheck/internal/wait"
)

var errNoCommand = errors.New("name the command after --, as in: condcheck wait -- kubectl get -f manifests/ -o yaml")

func (p *program) waitCommand() *cli.Command {
	const heading = "Waiting"
	return &cli.Command{
		Name:      "wait",
		Usage:     "run a command, judge what it prints, and repeat until the verdict has settled",
		ArgsUsage: "-- COMMAND...",
		Description: `Passes once the gate has passed for the settle period, fails early on a terminal finding,
and at the timeout exits with the last verdict's code. The command runs without a shell. Examples:
   condcheck wait --expect manifests/ -- kubectl get -f manifests/ -o yaml
   condcheck wait --timeout 5m -- kubectl get deploy,rs,pods,events -n shop -o yaml`,
		Flags: append(checkFlags(),
			textFlag(heading, "timeout", "stop waiting after `DURATION` (default: 10m)"),
			textFlag(heading, "interval", "pause for `DURATION` between runs of the command (default: 5s)"),
			textFlag(heading, "settle", "require a pass to last for `DURATION` (default: 15s)"),
			textFlag(heading, "command-timeout", "kill and retry a run after `DURATION` (default: a quarter of the timeout, at least 10s)"),
			textFlag(heading, "save-snapshot", "write the last snapshot, without Secret values, to `FILE`")),
		Action: p.wait,
	}
}

func (p *program) wait(flags *cli.Context) error {
	v, err := readValues(flags)
	if err != nil {
		return err
	}
	settings, out, rules, snapshotPath := v.checkSettings(p.streams), v.outputs(p.streams), v.waitRules(), v.text("save-snapshot")
	if err := v.err(); err != nil {
		return err
	}
	command := flags.Args().Slice()
	if len(command) == 0 {
		return errNoCommand
	}
	if err := errors.Join(checkPaths(flags.Context, settings.ExpectPaths, settings.BaselinePath, out.paths()),
		checkSnapshotPath(snapshotPath, slices.Concat(settings.ExpectPaths, out.paths()))); err != nil {
		return err
	}
	settings.Loader.Skip = slices.Concat(settings.Loader.Skip, out.paths(), []string{snapshotPath})

	ctx := flags.Context
	// The command is in a process group of its own, which would not hear of a terminal that closes.
	if !signal.Ignored(syscall.SIGHUP) {
		var stop func()
		ctx, stop = signal.NotifyContext(ctx, syscall.SIGHUP)
		defer stop()
	}
	checker, err := check.New(flags.Context, settings)
	if err != nil {
		return err
	}
	result := wait.Run(ctx, wait.Options{
		Rules: rules, Command: command, Checker: checker, Loader: settings.Loader, Now: settings.Now,
		Version: settings.Version, Clock: wait.WallClock{}, Display: p.waitDisplay(),
	})
	saveSnapshot(snapshotPath, result)
	return p.publish(out, result.Report)
}

func (v *values) waitRules() wait.Rules {
	positive := func(name string, fallback time.Duration) time.Duration {
		faults := len(v.faults)
		given := v.duration(name)
		if given == nil {
			return fallback
		}
		if _, origin := v.lookUp(name); *given == 0 && len(v.faults) == faults {
			v.faults = append(v.faults, fmt.Errorf("%s: must be longer than 0", origin))
		}
		return *given
	}
	rules := wait.Rules{Timeout: positive("timeout", 10*time.Minute), Interval: positive("interval", 5*time.Second), Settle: 15 * time.Second}
	rules.CommandTimeout = positive("command-timeout", max(rules.Timeout/4, 10*time.Second))
	if settle := v.duration("settle"); settle != nil {
		rules.Settle = *settle
	}
	return rules
}

// saveSnapshot puts a failure into the report, so that the report and the exit code agree.
func saveSnapshot(path string, result wait.Result) {
	r := result.Report
	if path == "" {
		return
	}
	if result.Last == nil {
		r.Notices = append(r.Notices, "No snapshot was saved, since the command gave none.")
	} else if err := report.Save(path, result.Last.WriteSnapshot); err != nil {
		r.ExitCode = health.ExitError
		r.Problems = append(r.Problems, health.Problem{
			Type: health.Unreadable, Message: fmt.Sprintf("cannot save the snapshot to %s: %v", path, cmp.Or(errors.Unwrap(err), err)),
		})
	}
}

// waitDisplay is plain in CI, where a runner's terminal keeps every frame in the log.
func (p *program) waitDisplay() wait.Display {
	file, isFile := p.err.(*os.File)
	if !isFile || !isTerminal(file) || os.Getenv("TERM") == "dumb" || !slices.Contains([]string{"", "0", "false"}, os.Getenv("CI")) {
		return wait.NewPlainDisplay(p.err)
	}
	return wait.NewLiveDisplay(wait.Terminal{Out: file, Color: os.Getenv("NO_COLOR") == "", Size: func() (int, int) {
		width, height, _ := term.GetSize(int(file.Fd()))
		return width, height
	}}, wait.WallClock{})
}
