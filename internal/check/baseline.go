package check

import (
	"bufio"
	"context"
	"errors"
	"os"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/fleet"
	"github.com/condcheck/condcheck/internal/gate"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
)

func (c *Checker) readBaseline(ctx context.Context) error {
	name := c.settings.BaselinePath
	if name == "" {
		return nil
	}
	path, options := name, c.settings.Loader
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			// The loader says what is wrong, as it does for any dump.
			return c.judgeBaseline(ctx, path, options)
		}
		defer file.Close()
		options.Stdin, options.StdinName = file, name
		if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			// A pipe can be read only once, so the loader goes on where the look at its head began.
			path = "-"
		}
	}
	const head = 1 << 20
	source := bufio.NewReaderSize(options.Stdin, head)
	var baseline *gate.Baselines
	done := make(chan error, 1)
	go func() {
		var err error
		baseline, err = gate.ReadBaseline(name, source)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-done:
		if !errors.Is(err, gate.ErrNotReport) {
			c.settings.Gate.Baselines = baseline
			return err
		}
	}
	options.Stdin = source
	return c.judgeBaseline(ctx, path, options)
}

// judgeBaseline makes the baseline from an earlier dump.
func (c *Checker) judgeBaseline(ctx context.Context, path string, options loader.Options) error {
	name := c.settings.BaselinePath
	input, err := loader.Load(ctx, []string{path}, options)
	if err != nil {
		return err
	}
	clusters := fleet.Split(input)
	fleet.NameApart(clusters)
	c.settings.Gate.Baselines = &gate.Baselines{Path: name}
	for _, cluster := range clusters {
		// With --now, the baseline's waits are aged alike, so that a dump is never worse than itself.
		snap, problems := index(cluster.Input, Clock{Now: c.settings.Now, Source: health.ClockFlag})
		if len(snap.Objects)+len(problems) == 0 && !c.settings.Gate.AllowEmpty {
			problems = append(problems, health.Problem{
				Source: health.Source{File: name}, Message: "it holds no objects (--allow-empty accepts this)",
			})
		}
		c.addProblems("--baseline", problems)
		judgement, err := c.engine.Judge(ctx, snap, engine.Request{})
		if err != nil {
			return err
		}
		nodes := diagnose.New(snap, judgement, c.diagnoseOptions(&expect.Outcome{}, gate.Gate{})).Nodes
		c.settings.Gate.Baselines.Add(cluster.Name, cluster.Guessed || cluster.Name == "", snap.Now, nodes)
	}
	return nil
}
