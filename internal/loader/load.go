// Package loader reads files, directories, archives and standard input, and recognises support bundles among them.
package loader

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/stream"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Options say how to load.
type Options struct {
	Stdin io.Reader
	// StdinName stands for standard input in sources; it defaults to health.StdinName.
	StdinName string
	Limits    Limits
	// Workers defaults to the number of processors. It does not change the result.
	Workers int
	// Manifests reads what is to be applied, not what a cluster holds.
	Manifests bool
	// WholeLogsOf is how the names begin of the pods whose logs are kept whole, and not only their ends.
	WholeLogsOf string
	// KeepConfigMaps sets Object.WithValues.
	KeepConfigMaps bool
	// SkipDigests spares a run that compares no values the work of digesting them. Saved digests are still read.
	SkipDigests bool
	// Skip names files not to read when they are met in a directory.
	Skip []string
	// Progress is told how many bytes have been read so far, from any goroutine. It may be nil.
	Progress func(bytesRead int64)
}

// loader is the state of one Load.
type loader struct {
	Options
	pool *stream.Pool
	// spare holds a token for each goroutine at work beside the first.
	spare chan struct{}
	skip  []fs.FileInfo
	// total and objects are the limits on all the input together.
	total, objects *allowance
	logs           logStore
	// bytesRead counts the input as stored, for Progress.
	bytesRead atomic.Int64
}

// Load reads the paths as one input; "-" is standard input. It fails only when ctx ends, even while a read
// is blocked. Whatever else goes wrong is among the input's problems.
func Load(ctx context.Context, paths []string, opts Options) (*snapshot.Input, error) {
	loaded := make(chan *snapshot.Input, 1)
	go func() { loaded <- newLoader(opts).load(ctx, paths) }()
	select {
	case input := <-loaded:
		if ctx.Err() == nil {
			return input, nil
		}
	case <-ctx.Done():
	}
	return nil, ctx.Err()
}

func newLoader(opts Options) *loader {
	opts.StdinName = cmp.Or(opts.StdinName, health.StdinName)
	opts.Limits = opts.Limits.withDefaults()
	if opts.Workers <= 0 {
		opts.Workers = runtime.GOMAXPROCS(0)
	}
	if opts.Stdin == nil {
		opts.Stdin = strings.NewReader("")
	}
	l := &loader{Options: opts, spare: make(chan struct{}, opts.Workers-1), total: opts.Limits.total(), objects: opts.Limits.objects()}
	l.logs.budget, l.logs.whole = maxLogBytes, opts.WholeLogsOf
	for _, path := range opts.Skip {
		if info, err := os.Stat(path); err == nil {
			l.skip = append(l.skip, info)
		}
	}
	return l
}

func (l *loader) load(ctx context.Context, paths []string) *snapshot.Input {
	l.pool = stream.NewPool(l.Workers)
	defer l.pool.Close()

	parts := make([]snapshot.Input, len(paths))
	seen := map[string]bool{}
	var running sync.WaitGroup
	for i, path := range paths {
		if !seen[path] {
			seen[path] = true
			l.spawn(&running, func() { parts[i] = l.loadPath(ctx, path, len(paths) == 1) })
		}
	}
	running.Wait()

	input := &snapshot.Input{Paths: paths}
	for _, limit := range []*allowance{l.total, l.objects} {
		if limit.exceeded() {
			// Which files were read first depends on timing, so none is kept.
			problem := limit.refusal
			if len(paths) == 1 && paths[0] != "-" {
				problem.Source.File = paths[0]
			}
			return &snapshot.Input{Problems: []health.Problem{problem}}
		}
	}
	for i := range parts {
		add(input, &parts[i])
	}
	input.Logs = l.logs.finish(input.Logs)
	input.Notices = append(input.Notices, skippedNotices(input.Skipped)...)
	return input
}

// spawn runs work on a spare goroutine, or else at once, so that work may spawn more without a deadlock.
func (l *loader) spawn(running *sync.WaitGroup, work func()) {
	select {
	case l.spare <- struct{}{}:
		running.Go(func() {
			defer func() { <-l.spare }()
			work()
		})
	default:
		work()
	}
}

func (l *loader) stopped(ctx context.Context) bool {
	return ctx.Err() != nil || l.total.exceeded() || l.objects.exceeded()
}

func (l *loader) loadPath(ctx context.Context, path string, alone bool) snapshot.Input {
	named := &member{source: health.Source{File: path}, named: true}
	if path == "-" {
		named.source.File = l.StdinName
		l.read(ctx, named, contents{Reader: l.metered(ctx, l.Stdin)}, nil)
	} else if info, err := os.Stat(path); err == nil && info.IsDir() {
		return l.loadDirectory(ctx, path)
	} else {
		// One file out of a bundle still takes the type of its items from its path.
		named.classify(absoluteSegments(path), l.Manifests)
		l.readFile(ctx, named)
	}
	// Alone, an empty file leaves nothing to judge, which the gate reports.
	if !alone && !l.Manifests {
		named.explainLack()
	}
	return named.found
}

func absoluteSegments(path string) []string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return strings.FieldsFunc(filepath.ToSlash(path), func(r rune) bool { return r == '/' })
}

func add(input, part *snapshot.Input) {
	input.Objects = append(input.Objects, part.Objects...)
	input.Problems = append(input.Problems, part.Problems...)
	input.Bundles = append(input.Bundles, part.Bundles...)
	input.Collected = append(input.Collected, part.Collected...)
	input.Logs = append(input.Logs, part.Logs...)
	input.Skipped = append(input.Skipped, part.Skipped...)
	input.Notices = append(input.Notices, part.Notices...)
}

// problemAt places an error. The path in an error of the file system is left out, since the source gives it.
func problemAt(source health.Source, err error) health.Problem {
	if problem, ok := errors.AsType[health.Problem](err); ok {
		problem.Source = source
		return problem
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return health.Problem{Type: health.Unreadable, Source: source, Message: "cannot be read: " + err.Error()}
}
