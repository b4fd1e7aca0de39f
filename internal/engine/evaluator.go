package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/topdown/print"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// evaluator is one worker. condcheck's Rego functions find it, and so the object being judged, in the context.
type evaluator struct {
	*run
	ctx         context.Context // It carries the evaluator itself, and is made once for speed.
	evalOptions []rego.EvalOption
	now         *ast.Term
	watchdog    *watchdog
	close       func()
	decoded     yieldCache
	cache       *ruleCache

	liveInput *liveInput
	memos     map[memoKey]*memo

	subject       view
	params        *ast.Term
	recording     bool
	exchanges     []exchange
	input         ast.Value
	builtinErrors []topdown.Error
	// unreadable is the finding for the subject's first field of a wrong type, or built-in that failed.
	unreadable *health.Finding
}

type evaluatorKey struct{}

type memoKey struct {
	*task
	*query
}

func newEvaluator(ctx context.Context, r *run) *evaluator {
	e := &evaluator{run: r, now: integerTerm(r.snapshot.Now.Unix()), decoded: yieldCache{}, cache: newRuleCache()}
	e.liveInput, e.memos = &liveInput{ast.NewObject(), e}, map[memoKey]*memo{}
	ctx, cancel := context.WithCancel(ctx)
	e.ctx, e.watchdog = context.WithValue(ctx, evaluatorKey{}, e), newWatchdog(ctx, r.options.Timeout)
	transaction := storage.NewTransactionOrDie(ctx, store())
	e.close = func() {
		store().Abort(ctx, transaction)
		cancel()
	}
	e.evalOptions = []rego.EvalOption{
		rego.EvalTransaction(transaction), rego.EvalMetrics(metrics.NoOp()), rego.EvalExternalCancel(e.watchdog),
		rego.EvalTime(time.Unix(max(r.snapshot.Now.Unix(), 1), 0)), rego.EvalBuiltinErrorList(&e.builtinErrors),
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

var nothing = &yield{}

// ask gives a query's result for the subject. It evaluates only if no earlier object gave the policy the same answers.
func (e *evaluator) ask(t *task, q *query) (*yield, *health.Problem) {
	if t.broken != nil || q == nil {
		return nothing, t.broken
	}
	if e.params, e.input = t.params, e.liveInput; t.needsObject || e.options.Unshared {
		e.input = e.wholeInput()
		return e.evaluate(t, q)
	}
	known := e.memos[memoKey{t, q}]
	if known == nil {
		known = &memo{}
		e.memos[memoKey{t, q}] = known
	}
	if said := known.recall(e); said != nil {
		return said, nil
	}
	e.recording, e.exchanges = true, e.exchanges[:0]
	said, problem := e.evaluate(t, q)
	if e.recording = false; problem == nil && len(e.builtinErrors) == 0 {
		known.remember(e.exchanges, said)
	}
	return said, problem
}

// evaluate runs a query, and checks and decodes what it yields.
func (e *evaluator) evaluate(t *task, q *query) (*yield, *health.Problem) {
	if problem := t.overran.Load(); problem != nil {
		return nil, problem
	}
	term, err := e.eval(t.compiler, q.prepared)
	if err == nil {
		e.noteBuiltinError()
		return e.decoded.decode(t.program, q, term)
	}
	problem := t.problem(q.rules[0], err.Error())
	if failure, ok := errors.AsType[*topdown.Error](err); ok {
		// A library finds a misuse, but it is the policy that must be mended.
		problem.Message = failure.Message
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
	return nil, &problem
}

func (e *evaluator) eval(compiler *ast.Compiler, prepare func() (rego.PreparedEvalQuery, error)) (term *ast.Term, err error) {
	e.cache.begin(compiler)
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
