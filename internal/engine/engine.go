// Package engine compiles and runs policies. It is the only package that imports OPA.
package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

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
}

// Engine judges snapshots, one at a time. It compiles a built-in policy when a snapshot first needs it.
type Engine struct {
	catalog *catalog.Catalog
	options Options
	*programs
}

// New compiles the user's policies, so that a broken one fails the run even if no object needs it.
// Each error is a health.Problem.
func New(policies *catalog.Catalog, options Options) (*Engine, error) {
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	options.Workers = cmp.Or(options.Workers, runtime.GOMAXPROCS(0))
	// It is needed only once a policy has run.
	go resultSchema()
	engine := &Engine{catalog: policies, options: options, programs: newPrograms(policies)}
	return engine, engine.compileUser()
}

// WithParams returns an engine that shares this one's compiled policies.
func (e *Engine) WithParams(params map[string]map[string]any) *Engine {
	derived := *e
	derived.options.Params = params
	return &derived
}

// Prepare compiles the policies for these objects, which Judge would otherwise do first. It leaves errors to Judge.
func (e *Engine) Prepare(objects []*snapshot.Object) {
	seen := map[health.GroupKind]bool{}
	var modules []*catalog.Module
	for _, object := range objects {
		if kind := object.GroupKind(); object.Regarding == nil && !seen[kind] {
			seen[kind] = true
			if route, err := e.catalog.Route(kind); err == nil && !route.NoHealth {
				modules = append(modules, route.Module)
			}
		}
	}
	e.compileBuiltin(modules)
}

// Judgement holds the verdicts on one snapshot.
type Judgement struct {
	// Verdicts are by Object.Index.
	Verdicts []Verdict
	// Context lists the kinds, as Kind.group, that would sharpen the verdicts.
	Context []string

	engine   *Engine
	snapshot *snapshot.Snapshot
	tasks    []*task
}

// task is how to judge the objects of one kind.
type task struct {
	policy   *health.Policy
	program  *program
	params   *ast.Term
	noHealth bool
	// overran spares the other objects of the kind the wait for an endless rule.
	overran atomic.Pointer[health.Problem]
}

// Judge gives every object its verdict. Edges are worked out only for objects that are unhealthy; see Relate.
func (e *Engine) Judge(ctx context.Context, snap *snapshot.Snapshot) (*Judgement, error) {
	j := &Judgement{
		Verdicts: make([]Verdict, len(snap.Objects)),
		engine:   e, snapshot: snap, tasks: make([]*task, len(snap.Objects)),
	}
	if err := j.plan(); err != nil {
		return nil, err
	}
	j.each(ctx, snap.Objects, (*evaluator).judge)
	return j, ctx.Err()
}

// Relate works out the edges of objects that Judge passed over because nothing was wrong with them.
func (j *Judgement) Relate(ctx context.Context, objects []*snapshot.Object) {
	j.each(ctx, objects, (*evaluator).relate)
}

func (j *Judgement) plan() error {
	needed := map[*task]*catalog.Module{}
	for _, objects := range j.snapshot.ByKind() {
		route, err := j.engine.catalog.Route(objects[0].GroupKind())
		if err != nil {
			return err
		}
		params, err := ast.InterfaceToValue(j.engine.options.Params[route.Module.Package])
		if err != nil {
			return fmt.Errorf("parameters of %s: %w", route.Module.Package, err)
		}
		next := &task{policy: route.Metadata.Policy, params: ast.NewTerm(params), noHealth: route.NoHealth}
		for _, object := range objects {
			j.tasks[object.Index] = next
		}
		switch {
		case !route.NoHealth:
			needed[next] = route.Module
			j.Context = append(j.Context, route.Metadata.Context...)
		case slices.ContainsFunc(objects, func(o *snapshot.Object) bool { return o.Deleting }):
			needed[next] = j.engine.catalog.Package(catalog.NoHealthPackage, false)[0]
		}
	}
	slices.Sort(j.Context)
	j.Context = slices.Compact(j.Context)

	modules := make([]*catalog.Module, 0, len(needed))
	for _, module := range needed {
		modules = append(modules, module)
	}
	j.engine.compileBuiltin(modules)
	for next, module := range needed {
		next.program = j.engine.compiled[module]
	}
	return nil
}

// each spreads the objects over the workers. Results are stored by index, so their order never varies.
func (j *Judgement) each(ctx context.Context, objects []*snapshot.Object, step func(*evaluator, *snapshot.Object)) {
	const batch = 64
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(j.engine.options.Workers, (len(objects)+batch-1)/batch) {
		workers.Go(func() {
			evaluator := newEvaluator(ctx, j)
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

// Problems lists each distinct policy error once, with the first object that it struck.
func (j *Judgement) Problems() []health.Problem {
	var distinct []health.Problem
	struck := map[health.Problem][]*snapshot.Object{}
	for i := range j.Verdicts {
		if problem := j.Verdicts[i].Error; problem != nil {
			if struck[*problem] == nil {
				distinct = append(distinct, *problem)
			}
			struck[*problem] = append(struck[*problem], j.snapshot.Objects[i])
		}
	}
	for i, problem := range distinct {
		objects := struck[problem]
		distinct[i].Message += ", for " + phrase.FirstOf(objects[0].String(), len(objects))
	}
	return distinct
}

// asProblem gives an error a place: its own if it has one, else the policy's file.
func asProblem(err error, module *catalog.Module) *health.Problem {
	if problem, ok := errors.AsType[health.Problem](err); ok {
		return &problem
	}
	return &health.Problem{Type: health.PolicyError, Source: health.Source{File: module.File, Line: 1}, Message: err.Error()}
}
