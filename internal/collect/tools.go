package collect

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/errline"
	"github.com/condcheck/condcheck/internal/process"
)

// failure is a run of kubectl or helm that ended badly. It may have printed something of use all the same.
type failure struct {
	// command is the program and its verb.
	command string
	ending  string
	// said holds the lines of standard error, without warnings, in the form that is safe to quote.
	said []string
}

func (f *failure) Error() string {
	if len(f.said) == 0 {
		return f.command + " failed: " + f.ending
	}
	return f.command + ": " + strings.TrimPrefix(strings.TrimPrefix(strings.Join(f.said[:min(3, len(f.said))], "; "), "error: "), "Error: ")
}

func (c *Collector) kubectl(verb string, args ...string) []string {
	return slices.Concat([]string{"kubectl", verb}, flag("context", c.cluster.context), flag("kubeconfig", c.Kubeconfig), args)
}

// flag joins the value to its name, so that no value is ever read as a flag.
func flag(name, value string) []string {
	if value == "" {
		return nil
	}
	return []string{"--" + name + "=" + value}
}

// run gives a *failure if the program exits with an error.
func (c *Collector) run(ctx context.Context, args []string, consume func(io.Reader) error) error {
	result, err := c.Run(ctx, args, consume)
	if _, notStarted := errors.AsType[process.StartError](err); notStarted {
		return Mistake{fmt.Errorf("%s is needed, and cannot be started: %w", args[0], err)}
	}
	f := &failure{command: args[0] + " " + args[1], ending: result.Ending, said: complaints(result.Stderr)}
	// A script that stands in for kubectl may lose its exit code, and a list that was refused would pass for an empty one.
	if err != nil || result.ExitCode == 0 && !slices.ContainsFunc(f.said, isFromServer) {
		return err
	}
	if result.StderrCut || result.ExitCode < 0 {
		// What it said is not the whole story, so it must not explain the failure away.
		f.said = append(f.said, result.Ending)
	}
	if slices.ContainsFunc(f.said, IsMisuse) || !c.reached && slices.ContainsFunc(f.said, unwelcome.MatchString) {
		return Mistake{f}
	}
	return f
}

func isFromServer(line string) bool { return strings.HasPrefix(line, "Error from server") }

// complaints leaves out warnings, and beside an error also what a login plugin or a wrapper says in passing.
func complaints(stderr string) []string {
	var all, bad []string
	marked := false
	for line := range strings.Lines(stderr) {
		text, kind := errline.Quote(line), errline.Classify([]byte(line))
		if marked = marked || kind >= errline.Error; kind >= errline.Suspect {
			bad = append(bad, text)
		}
		if text != "" && kind != errline.Warning {
			all = append(all, text)
		}
	}
	if marked {
		return bad
	}
	return all
}

func (c *Collector) output(ctx context.Context, args []string) (string, error) {
	var out bytes.Buffer
	err := c.run(ctx, args, func(stdout io.Reader) error {
		_, err := out.ReadFrom(stdout)
		return err
	})
	return out.String(), err
}

// saidBy gives what a program said as it failed, or nothing for any other error.
func saidBy(err error) []string {
	if f, ok := errors.AsType[*failure](err); ok {
		return f.said
	}
	return nil
}
