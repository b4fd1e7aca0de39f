// Package engine compiles and runs policies and checks. It is the only package that imports OPA.
package engine

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/phrase"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// DefaultTimeout is how long one policy may take over one object.
const DefaultTimeout = 5 * time.Second

// Options configures an Engine.
type Options struct {
	// Params holds each policy's parameters, by package, as decoded from the config.
	Params  map[string]map[string]any
	Timeout time.Duration
	Workers int
	// Print gets each line that a policy prints, from any goroutine. It may be nil.
	Print func(line string)
	// NoLogs is input.no_logs.
	NoLogs bool
	// Unshared evaluates every rule afresh for every object. Tests compare its verdicts with the usual ones.
	Unshared bool
}

// Engine judges snapshots, one at a time. It compiles a built-in policy when a snapshot first needs it.
type Engine struct {
	options Options
	*programs
}

// New compiles the user's policies, so that a broken one fails the run even if no object needs it.
// Each error is a health.Problem.
func New(policies *catalog.Catalog, options Options) (*Engine, error) {
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	options.Workers = cmp.Or(options.Workers, runtime.GOMAXPROCS(0))
	engine := &Engine{options: options, programs: newPrograms(policies)}
	return engine, engine.compileUser()
}

// WithParams returns an engine that shares this one's compiled policies.
func (e *Engine) WithParams(params map[string]map[string]any) *Engine {
	derived := *e
	derived.options.Params = params
	return &derived
}

// Request is what later steps will need of one snapshot, beyond the findings.
type Request struct {
	// Manifests leads from live objects to what was applied.
	Manifests map[*snapshot.Object]*snapshot.Object
	// Follow are objects whose edges are wanted though they may be healthy, with those of all that they own or depend on.
	Follow []*snapshot.Object
	// Polarities asks which status is the good one for each condition.
	Polarities bool
}

// Judgement is what the policies say about one snapshot.
type Judgement struct {
	// Outputs are by Object.Index.
	Outputs []Output
	// Context lists, for each kind, the kinds that its rules look up, as Kind.group.
	Context map[health.GroupKind][]string
	// Problems has each distinct policy error once.
	Problems []health.Problem
	Notices  []string
	// Polarities is empty unless it was asked for.
	Polarities Polarities
	// Evaluations counts the times that Rego ran. It varies with the number of workers, so no report shows it.
	Evaluations int64
}

// run is one call of Judge.
type run struct {
	*Engine
	*Judgement
	snapshot *snapshot.Snapshot
	request  Request
	// plans are by Object.Index.
	plans []*plan
}

// Judge runs every object's policy and checks.
func (e *Engine) Judge(ctx context.Context, snap *snapshot.Snapshot, request Request) (*Judgement, error) {
	r := &run{Engine: e, Judgement: &Judgement{Outputs: make([]Output, len(snap.Objects))}, snapshot: snap, request: request}
	if err := r.plan(); err != nil {
		return nil, err
	}
	r.each(ctx, snap.Objects, (*evaluator).judge)
	r.follow(ctx, request.Follow)
	if request.Polarities {
		r.readPolarities(ctx)
	}
	r.Problems = r.failures()
	return r.Judgement, ctx.Err()
}

func (r *run) follow(ctx context.Context, next []*snapshot.Object) {
	seen := map[*snapshot.Object]bool{}
	for len(next) > 0 {
		reached := slices.DeleteFunc(slices.Clone(next), func(object *snapshot.Object) bool {
			known := seen[object]
			seen[object] = true
			return known
		})
		r.each(ctx, reached, (*evaluator).relate)
		next = nil
		for _, object := range reached {
			next = append(next, r.snapshot.Owned(object)...)
			for _, edge := range r.Outputs[object.Index].Edges {
				next = append(next, edge.To)
			}
		}
	}
}

// each spreads the objects over the workers. Results are stored by index, so their order never varies.
func (r *run) each(ctx context.Context, objects []*snapshot.Object, step func(*evaluator, *snapshot.Object)) {
	const batch = 64
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(r.options.Workers, (len(objects)+batch-1)/batch) {
		workers.Go(func() {
			evaluator := newEvaluator(ctx, r)
			defer evaluator.close()
			for ctx.Err() == nil {
				end := int(next.Add(batch))
				if end-batch >= len(objects) {
					return
				}
				for _, object := range objects[end-batch : min(end, len(objects))] {
					step(evaluator, object)
				}
			}
		})
	}
	workers.Wait()
}

// failures lists each distinct policy error once, with the first object that it struck.
func (r *run) failures() []health.Problem {
	var distinct []health.Problem
	struck := map[health.Problem][]*snapshot.Object{}
	for i := range r.Outputs {
		if problem := r.Outputs[i].failure; problem != nil {
			if struck[*problem] == nil {
				distinct = append(distinct, *problem)
			}
			struck[*problem] = append(struck[*problem], r.snapshot.Objects[i])
		}
	}
	for i, problem := range distinct {
		objects := struck[problem]
		distinct[i].Message += ", for " + phrase.FirstOf(objects[0].String(), len(objects))
	}
	return distinct
}
