package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/topdown/builtins"
	"github.com/open-policy-agent/opa/v1/topdown/cache"
	"github.com/open-policy-agent/opa/v1/topdown/print"

	"github.com/condcheck/condcheck/internal/engine/share"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// evaluator is one worker. condcheck's Rego functions find it, and so the object being judged, in the context.
type evaluator struct {
	*run
	ctx         context.Context // It carries the evaluator itself, and is made once for speed.
	evalOptions []rego.EvalOption
	watchdog    *watchdog
	close       func()
	cache       *ruleCache

	liveInput *liveInput
	memos     map[memoKey]*share.Memo[yield]
	tracer    share.Tracer
	// builtinContext serves the calls that a memo makes again.
	builtinContext rego.BuiltinContext

	subject, other view
	// scratch and spareConditions are memory for the next answer.
	scratch         jsonText
	spareConditions []snapshot.Condition
	params          *ast.Term
	input           ast.Value
	builtinErrors   []topdown.Error
	// unreadable is the finding for the subject's first field of a wrong type, or built-in that failed.
	unreadable *health.Finding
}

type evaluatorKey struct{}

func newEvaluator(ctx context.Context, r *run) *evaluator {
	e := &evaluator{run: r}
	e.cache = newRuleCache(&e.tracer)
	e.liveInput, e.memos = &liveInput{ast.NewObject(), e}, map[memoKey]*share.Memo[yield]{}
	ctx, cancel := context.WithCancel(ctx)
	e.ctx, e.watchdog = context.WithValue(ctx, evaluatorKey{}, e), newWatchdog(ctx, r.options.Timeout)
	transaction := storage.NewTransactionOrDie(ctx, store())
	e.close = func() {
		store().Abort(ctx, transaction)
		cancel()
	}
	now := time.Unix(max(r.snapshot.Now.Unix(), 1), 0)
	// Without a cache of its own, OPA keeps only 100 regular expressions, behind one lock.
	patterns := cache.NewInterQueryValueCache(ctx, &cache.Config{InterQueryBuiltinValueCache: cache.InterQueryBuiltinValueCacheConfig{MaxNumEntries: new(4096)}})
	e.builtinContext = rego.BuiltinContext{
		Context: ctx, Metrics: metrics.NoOp(), Cancel: e.watchdog, Time: integerTerm(now.UnixNano()),
		Cache: builtins.Cache{}, InterQueryBuiltinValueCache: patterns,
	}
	e.evalOptions = []rego.EvalOption{
		rego.EvalTransaction(transaction), rego.EvalMetrics(metrics.NoOp()), rego.EvalExternalCancel(e.watchdog),
		rego.EvalTime(now), rego.EvalInterQueryBuiltinValueCache(patterns), rego.EvalBuiltinErrorList(&e.builtinErrors),
		rego.EvalPrintHook(e), func(eval *rego.EvalContext) { rego.EvalParsedInput(e.input)(eval) },
	}
	if !r.options.Unshared {
		e.evalOptions = append(e.evalOptions, rego.EvalVirtualCache(e.cache))
	}
	return e
}

// Print serves Rego's print.
func (e *evaluator) Print(call print.Context, message string) error {
	if e.options.Print != nil {
		e.options.Print(fmt.Sprintf("%s:%d: %s: %s", call.Location.File, call.Location.Row, e.subject.object, message))
	}
	return nil
}

// begin makes an object the subject of the queries that follow.
func (e *evaluator) begin(object *snapshot.Object) {
	e.subject, e.unreadable = view{object: object, conditions: e.subject.conditions}, nil
}

// use prepares for a query that this compiler holds.
func (e *evaluator) use(compiler *unit) {
	e.cache.use(compiler)
	e.tracer.Begin(e.cache.purity.words)
}

// evaluate runs a query, and checks and decodes what it yields.
func (e *evaluator) evaluate(t *task, q *query) (*yield, *ast.Term, *health.Problem) {
	if problem := t.overran.Load(); problem != nil {
		return nil, nil, problem
	}
	atomic.AddInt64(&e.Evaluations, 1)
	term, err := e.eval(q.prepared)
	if err == nil {
		e.noteBuiltinError()
		if problem := t.validate(q, term); problem != nil {
			return nil, nil, problem
		}
		return q.decode(share.Evaluated(term)), term, nil
	}
	problem := t.problem(q.rules[0], err.Error())
	if failure, ok := errors.AsType[*topdown.Error](err); ok {
		// A library finds a misuse, but it is the policy that must be fixed.
		problem.Message = mask.Text(failure.Message)
		if _, fault, found := strings.Cut(failure.Message, misuse); found {
			problem.Message = fault
		} else if failure.Location != nil && failure.Location.File != "" {
			problem.Source = health.Source{File: failure.Location.File, Line: failure.Location.Row}
		}
	}
	if e.watchdog.overran() {
		problem = t.problem(q.rules[0], *e.watchdog.cause.Load())
		t.overran.Store(&problem)
	}
	return nil, nil, &problem
}

func (e *evaluator) eval(prepare func() (rego.PreparedEvalQuery, error)) (term *ast.Term, err error) {
	e.cache.current.reset()
	e.builtinErrors = e.builtinErrors[:0]
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the policy crashed: %v", cause)
		}
		if err != nil || len(e.builtinErrors) > 0 {
			e.cache.forget()
		}
	}()
	prepared, err := prepare()
	if err != nil {
		return nil, err
	}
	e.watchdog.restart()
	results, err := prepared.Eval(e.ctx, e.evalOptions...)
	if err != nil {
		return nil, err
	}
	if len(results) == 1 {
		if term, ok := results[0].Expressions[0].Value.(*ast.Term); ok {
			return term, nil
		}
	}
	return nil, errors.New("the policy's query is undefined")
}
