package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/urfave/cli/v2"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/collect"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

func (p *program) collectCommand() *cli.Command {
	return &cli.Command{
		Name:  "collect",
		Usage: "save a snapshot of a deploy, a namespace or the whole cluster, to be judged later",
		Description: `Reads through your own kubectl, and changes nothing in the cluster. The file holds the objects, their Events
and the last log lines of failing containers, and no Secret values. Examples:
   condcheck collect -A --to cluster.json.gz
   condcheck collect -n shop --to shop.json
   condcheck collect --helm-release shop -n shop --to deploy.json`,
		Flags: slices.Concat(catalogFlags(), clusterFlags(), []cli.Flag{
			textFlag(outputHeading, "to", "write the snapshot to `FILE`, compressed if it ends in .gz or .zst; - is standard output"),
			switchFlag(outputHeading, "no-logs", "leave logs out"),
			listFlag(clusterHeading, "namespace", "collect `NAMESPACE`, or look there for manifests that name none (default: the context's)", "n"),
			&cli.BoolFlag{
				Category: clusterHeading, Name: "all-namespaces", Aliases: []string{"A"}, Usage: "collect the whole cluster",
				EnvVars: variable("all-namespaces"), DisableDefaultText: true,
			},
			switchFlag(clusterHeading, "allow-incomplete", "succeed although part of the deploy cannot be read"),
			textFlag(clusterHeading, "timeout", "give up after `DURATION` (default: 10m)"),
			listFlag(policyHeading, "limit", "raise a limit on the input, as `NAME=VALUE`: total, object, depth"),
		}),
		Action: p.collect,
	}
}

func (p *program) collect(flags *cli.Context) error {
	v, err := readValues(flags)
	if err != nil {
		return err
	}
	settings, path, timeout := v.checkSettings(p.streams), v.text("to"), v.positive("timeout", 10*time.Minute)
	target := v.target(settings)
	if err := errors.Join(v.err(), v.checkCollection(target, path)); err != nil {
		return err
	}
	ctx, stop := untilHangUp(flags.Context)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	checker, err := check.New(ctx, settings)
	if err != nil {
		return err
	}
	settings.Loader.Skip = append(settings.Loader.Skip, path)
	options := collectOptions(target, checker, settings)
	var erase func()
	options.Progress, erase = p.showSteps()
	result, err := collectOnce(ctx, options)
	if erase(); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("the cluster has not answered in time; raise --timeout")
	} else if err != nil {
		return err
	}
	if err := p.saveCollected(path, result); err != nil {
		return fmt.Errorf("cannot save the snapshot to %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	p.sumUp(path, result)
	if len(result.Problems) > 0 && !v.isOn("allow-incomplete") {
		p.exitCode = health.ExitError
	}
	return nil
}

func collectOnce(ctx context.Context, options collect.Options) (*collect.Result, error) {
	collector, err := collect.New(ctx, options)
	if err != nil {
		return nil, err
	}
	return collector.Collect(ctx)
}

func (v *values) checkCollection(target collect.Target, path string) error {
	switch {
	case v.flags.Args().Present():
		return fmt.Errorf("collect takes no argument, and got %s; name the snapshot's file with --to", v.flags.Args().First())
	case path == "":
		return errors.New("name the snapshot's file, as in: condcheck collect -A --to cluster.json.gz")
	case target.AllNamespaces && (target.IsDeploy() || v.isGiven("namespace")):
		return errors.New("-A collects the whole cluster, so it cannot be combined with -n, -f, -k or --helm-release")
	case slices.Contains([]string{".zip", ".xz", ".bz2", ".tar", ".tgz"}, filepath.Ext(path)) || strings.Contains(filepath.Base(path), ".tar."):
		return fmt.Errorf("--to %s: a snapshot is one JSON file, so end its name in .json, .json.gz or .json.zst", path)
	case path != "-" && slices.ContainsFunc(target.Files, func(file string) bool { return samePath(file, path) }):
		return fmt.Errorf("--to would overwrite the manifests in %s", path)
	}
	return nil
}

func (p *program) saveCollected(path string, result *collect.Result) error {
	if path == "-" {
		return result.Write(p.out)
	}
	return saveCompressed(path, result.Write)
}

// saveCompressed compresses the file if its name says so.
func saveCompressed(path string, write func(io.Writer) error) error {
	return report.Save(path, func(file io.Writer) (err error) {
		var packer io.WriteCloser
		switch filepath.Ext(path) {
		case ".gz":
			packer = gzip.NewWriter(file)
		case ".zst":
			if packer, err = zstd.NewWriter(file); err != nil {
				return err
			}
		default:
			return write(file)
		}
		return cmp.Or(write(packer), packer.Close())
	})
}

// showSteps keeps one line up to date on a terminal, and elsewhere prints a line for each step.
func (p *program) showSteps() (show func(step string), erase func()) {
	if !p.isLive() {
		return p.warn, func() {}
	}
	const blank = "\r\x1b[K"
	return func(step string) { fmt.Fprint(p.err, blank, "condcheck: ", safetext.Line(step)) }, func() { fmt.Fprint(p.err, blank) }
}

func (p *program) sumUp(path string, result *collect.Result) {
	for _, gap := range result.Gaps {
		p.warn("not collected: " + gap)
	}
	for _, problem := range result.Problems {
		p.warn(problem.Message)
	}
	if path == "-" {
		path = "standard output"
	}
	p.warn(fmt.Sprintf("wrote %s and %s from cluster %s to %s",
		wording.Count(len(result.Objects), "object"), wording.Count(len(result.Logs), "log"), result.Cluster, path))
}
