// Command condcheck judges the health of a Kubernetes snapshot, and fails a pipeline if something is broken.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
)

// version is set when a release is built.
var version string

// streams are a run's standard streams.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	limitMemory()
	// With the signal handled, a closed pipe is a write error, and the exit code stays the verdict's.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends even a write that is blocked.
	context.AfterFunc(ctx, stop)
	code := run(ctx, os.Args, streams{os.Stdin, os.Stdout, os.Stderr})
	stop()
	os.Exit(code)
}

// limitMemory collects garbage sooner than Go would: a snapshot is mostly text, which is cheap to mark.
// GOGC and GOMEMLIMIT still have their say.
func limitMemory() {
	// The first collection waits for 40 MB, since collecting before then would take a third of a small run.
	const firstPercent, growthPercent = 1000, 80
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(firstPercent)
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, growthPercent)
	}
	_, _ = memlimit.Set() // Outside a container there is no limit to find.
}

// run returns the exit code.
func run(ctx context.Context, args []string, s streams) int {
	p := &program{streams: s}
	app := p.app(args[0])
	arranged, err := arrange(app, args)
	if err == nil {
		err = app.RunContext(ctx, arranged)
	}
	if err == nil || onlyClosedPipe(err) {
		return p.exitCode
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	for line := range strings.Lines(err.Error()) {
		p.warn(strings.TrimSuffix(line, "\n"))
	}
	return health.ExitError
}

// onlyClosedPipe is true if all that went wrong is that the reader of standard output has had enough.
func onlyClosedPipe(err error) bool {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return !slices.ContainsFunc(joined.Unwrap(), func(err error) bool { return !onlyClosedPipe(err) })
	}
	failure, ok := errors.AsType[*os.PathError](err)
	return ok && failure.Path == os.Stdout.Name() && errors.Is(err, syscall.EPIPE)
}

// program is the state of one run.
type program struct {
	streams
	exitCode int
}

func (p *program) warn(message string) {
	fmt.Fprintln(p.err, "condcheck:", safetext.Line(message))
}

func toolVersion() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return strings.TrimPrefix(build.Main.Version, "v")
	}
	return "0.0.0-dev"
}
