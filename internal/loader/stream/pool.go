package stream

import (
	"cmp"
	"context"
	"io"
	"math"
	"sync"

	"github.com/condcheck/condcheck/internal/loader/stream/parse"
)

// Pool parses the pieces of large streams in parallel. Results do not depend on the number of workers.
type Pool struct {
	jobs    chan *batch
	workers sync.WaitGroup
	// workspaces and batches are reused, so that a small stream allocates little besides its objects.
	workspaces, batches sync.Pool
}

// workspace is the memory that reading one stream needs.
type workspace struct {
	window, spare []byte
	parser        parse.Parser
}

// NewPool starts workers, at least one. Close stops them.
func NewPool(workers int) *Pool {
	workers = max(workers, 1)
	p := &Pool{jobs: make(chan *batch, 2*workers)}
	p.workspaces.New = func() any { return &workspace{window: make([]byte, windowSize)} }
	p.batches.New = func() any { return &batch{} }
	for range workers {
		p.workers.Go(func() {
			var parser parse.Parser
			for job := range p.jobs {
				job.process(&parser)
			}
		})
	}
	return p
}

// Close stops the workers. No Read may be under way or follow.
func (p *Pool) Close() {
	close(p.jobs)
	p.workers.Wait()
}

// Read returns all that it can make of r, and may be called from several goroutines. An error from r or ctx becomes
// a problem, with the type and message of a health.Problem if it is one, and the objects before it are kept.
func (p *Pool) Read(ctx context.Context, r io.Reader, options Options) Result {
	options.Limits = Limits{
		ObjectBytes:    cmp.Or(options.Limits.ObjectBytes, DefaultLimits.ObjectBytes),
		Depth:          cmp.Or(options.Limits.Depth, DefaultLimits.Depth),
		AliasExpansion: cmp.Or(options.Limits.AliasExpansion, DefaultLimits.AliasExpansion),
	}
	options.Source.Line = 0
	space, _ := p.workspaces.Get().(*workspace)
	defer p.workspaces.Put(space)
	space.parser.MaxDepth = options.Limits.Depth

	limit := int(min(options.Limits.ObjectBytes, math.MaxInt/4)) + windowSize
	s := splitter{
		window: window{ctx: ctx, source: r, buffer: space.window, limit: limit, line: 1},
		queue:  queue{pool: p, options: &options, assembler: newAssembler(&options, &space.parser)},
		parser: &space.parser,
		spare:  space.spare,
	}
	s.run()
	s.finish()
	space.spare = s.spare
	return s.assembler.finish(s.documents)
}
