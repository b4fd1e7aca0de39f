package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/collect"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/wait"
)

var errNoCommand = errors.New("name the deploy with -f PATH, -k DIR or --helm-release NAME, or name the command after --")

func (p *program) waitCommand() *cli.Command {
	const heading = "Waiting"
	return &cli.Command{
		Name:      "wait",
		Usage:     "wait until a deploy is healthy, or say why it is not",
		ArgsUsage: "-f PATH | -k DIR | --helm-release NAME | -- COMMAND...",
		Description: `Polls the objects that you deployed, what they own and their Events, through your own kubectl.
Passes once everything has stayed healthy for --settle, and fails once a failure has lasted for --fail-after.
As in kubectl, -n is the namespace for manifests that name none. Examples:
   condcheck wait -f manifests/ -n shop
   condcheck wait -k overlays/prod
   condcheck wait --helm-release shop -n shop
   condcheck wait -- ./dump.sh      (judges what the command prints; it runs without a shell)`,
		Flags: slices.Concat(checkFlags(), clusterFlags(), []cli.Flag{
			textFlag(heading, "timeout", "stop waiting after `DURATION` (default: 10m)"),
			textFlag(heading, "fail-after", "fail once a failure has lasted for `DURATION`; 0 waits until the timeout (default: 60s, and 0 with a command)"),
			textFlag(heading, "interval", "pause for `DURATION` between polls (default: 5s)"),
			textFlag(heading, "settle", "pass once everything has stayed healthy for `DURATION` (default: 15s)"),
			textFlag(heading, "command-timeout", "kill and retry a poll after `DURATION` (default: a quarter of the timeout, at least 10s)"),
			textFlag(heading, "save-snapshot", "write the last snapshot, without Secret values, to `FILE`"),
		}),
		Action: p.wait,
	}
}

func (p *program) wait(flags *cli.Context) error {
	v, err := readValues(flags)
	if err != nil {
		return err
	}
	settings, out, snapshotPath := v.checkSettings(p.streams), v.outputs(p.streams), v.text("save-snapshot")
	options := wait.Options{
		Rules: v.waitRules(), Command: flags.Args().Slice(), SnapshotName: cmp.Or(snapshotPath, "snapshot"),
		Now: settings.Now, Version: settings.Version, Clock: wait.WallClock{}, Display: p.waitDisplay(),
	}
	target := v.waitTarget(&settings)
	if err := v.err(); err != nil {
		return err
	}
	manifests := slices.Concat(settings.ExpectPaths, target.Files)
	if err := errors.Join(checkPaths(flags.Context, manifests, settings.BaselinePath, out.paths()),
		checkSnapshotPath(snapshotPath, slices.Concat(manifests, out.paths()))); err != nil {
		return err
	}
	settings.Loader.Skip = slices.Concat(settings.Loader.Skip, out.paths(), []string{snapshotPath})
	options.Loader = settings.Loader

	ctx, stop := untilHangUp(flags.Context)
	defer stop()
	if options.Checker, err = check.New(ctx, settings); err != nil {
		return err
	}
	if target.IsDeploy() {
		if options.Collector, err = collect.New(ctx, collectOptions(target, options.Checker, settings)); err != nil {
			return err
		}
	}
	result := wait.Run(ctx, options)
	saveSnapshot(snapshotPath, result)
	return p.publish(out, result.Report)
}

// waitTarget is empty for a wait with a command. For a deploy, it takes over the settings that say what is expected and where.
func (v *values) waitTarget(settings *check.Settings) collect.Target {
	if v.flags.Args().Present() {
		for _, name := range []string{"filename", "kustomize", "helm-release", "context", "kubeconfig"} {
			if _, origin := v.lookUp(name); origin == "--"+name {
				v.faults = append(v.faults, fmt.Errorf("%s is for a wait in which condcheck runs kubectl itself, so it cannot go with a command", origin))
			}
		}
		return collect.Target{}
	}
	target := v.target(*settings)
	if !target.IsDeploy() && len(v.faults) == 0 {
		v.faults = append(v.faults, errNoCommand)
	}
	for _, path := range settings.ExpectPaths {
		if !slices.Contains(target.Files, path) {
			target.Files = append(target.Files, path)
		}
	}
	settings.ExpectPaths, settings.Gate.OnlyExpected, settings.Gate.Filter.Namespaces = nil, false, nil
	return target
}

func (v *values) waitRules() wait.Rules {
	rules := wait.Rules{Timeout: v.positive("timeout", 10*time.Minute), Interval: v.positive("interval", 5*time.Second), Settle: 15 * time.Second}
	rules.CommandTimeout = v.positive("command-timeout", max(rules.Timeout/4, 10*time.Second))
	if settle := v.duration("settle"); settle != nil {
		rules.Settle = *settle
	}
	if failAfter := v.duration("fail-after"); failAfter != nil {
		rules.FailAfter = *failAfter
	} else if !v.flags.Args().Present() {
		rules.FailAfter = time.Minute
	}
	return rules
}

// positive reads a duration for which 0 makes no sense.
func (v *values) positive(name string, fallback time.Duration) time.Duration {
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

// saveSnapshot puts a failure into the report, so that the report and the exit code agree.
func saveSnapshot(path string, result wait.Result) {
	r := result.Report
	if path == "" {
		return
	}
	if result.Last == nil {
		r.Notices = append(r.Notices, "No snapshot was saved, since none could be taken.")
	} else if err := saveCompressed(path, result.Last.WriteSnapshot); err != nil {
		r.ExitCode = health.ExitError
		r.Problems = append(r.Problems, health.Problem{
			Type: health.Unreadable, Message: fmt.Sprintf("cannot save the snapshot to %s: %v", path, cmp.Or(errors.Unwrap(err), err)),
		})
	}
}

// isLive is false in CI, where a runner's terminal keeps every frame in the log.
func (p *program) isLive() bool {
	return isTerminal(p.err) && os.Getenv("TERM") != "dumb" && slices.Contains([]string{"", "0", "false"}, os.Getenv("CI"))
}

func (p *program) waitDisplay() wait.Display {
	file, isFile := p.err.(*os.File)
	if !isFile || !p.isLive() {
		return wait.NewPlainDisplay(p.err)
	}
	return wait.NewLiveDisplay(wait.Terminal{Out: file, Color: os.Getenv("NO_COLOR") == "", Size: func() (int, int) {
		width, height, _ := term.GetSize(int(file.Fd()))
		return width, height
	}}, wait.WallClock{})
}
