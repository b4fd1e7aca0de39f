package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// evaluator is one worker. condcheck's Rego functions find it, and so the object being judged, in the context.
type evaluator struct {
	*Judgement
	ctx      context.Context // It carries the evaluator itself, and is made once for speed.
	options  []rego.EvalOption
	now      *ast.Term
	watchdog *watchdog
	release  func()
	decoded  outputCache
	cache    *ruleCache

	liveInput *liveInput
	memos     map[*task]*memo

	subject       view
	params        *ast.Term
	recording     bool
	exchanges     []exchange
	input         ast.Value
	builtinErrors []topdown.Error
	malformed     *health.Finding
}

type evaluatorKey struct{}

// noData is the cache of a store that holds nothing.
type noData struct{}

func (noData) Get(ast.Ref) ast.Value  { return nil }
func (noData) Put(ast.Ref, ast.Value) {}

func newEvaluator(ctx context.Context, j *Judgement) *evaluator {
	e := &evaluator{Judgement: j, now: integerTerm(j.snapshot.Now.Unix()), decoded: outputCache{}, cache: newRuleCache()}
	e.liveInput, e.memos = &liveInput{ast.NewObject(), e}, map[*task]*memo{}
	e.ctx = context.WithValue(ctx, evaluatorKey{}, e)
	e.watchdog = newWatchdog(ctx, j.engine.options.Timeout)
	transaction := storage.NewTransactionOrDie(ctx, store())
	e.release = func() {
		e.watchdog.close()
		store().Abort(ctx, transaction)
	}
	e.options = []rego.EvalOption{
		rego.EvalTransaction(transaction), rego.EvalMetrics(metrics.NoOp()), rego.EvalExternalCancel(e.watchdog),
		rego.EvalTime(time.Unix(max(j.snapshot.Now.Unix(), 1), 0)), rego.EvalBuiltinErrorList(&e.builtinErrors),
		rego.EvalRequestMetadata(map[string]any{}), rego.EvalVirtualCache(e.cache), rego.EvalBaseCache(noData{}),
		func(eval *rego.EvalContext) { rego.EvalParsedInput(e.input)(eval) },
	}
	return e
}

func (e *evaluator) close() { e.release() }

// begin makes an object the subject of the queries that follow.
func (e *evaluator) begin(object *snapshot.Object, task *task) {
	e.subject, e.malformed, e.builtinErrors = view{object: object, conditions: e.subject.conditions}, nil, e.builtinErrors[:0]
	e.cache.begin(task.program.compiler)
	if e.params, e.input = task.params, e.liveInput; task.program.needsObject {
		e.input = e.wholeInput()
	}
	if object.Generation == 0 {
		// A generation of the wrong type reads as none, which would hide a stale status.
		e.number(&e.subject, pathGeneration, nil)
	}
}

// ask runs a query, and checks and decodes what it yields.
func (e *evaluator) ask(task *task, q *query) (*output, *health.Problem) {
	if q == nil {
		return &output{}, nil
	}
	if problem := task.overran.Load(); problem != nil {
		return nil, problem
	}
	term, err := e.run(q.prepared)
	if err == nil {
		return e.decoded.decode(task.program, q, term)
	}
	problem := task.program.problem(q.rules[0], err.Error())
	if failure, ok := errors.AsType[*topdown.Error](err); ok {
		if problem.Message = failure.Message; failure.Location != nil && failure.Location.File != "" {
			problem.Source = health.Source{File: failure.Location.File, Line: failure.Location.Row}
		}
	}
	if e.watchdog.expired.Load() {
		problem = task.program.problem(q.rules[0],
			fmt.Sprintf("the policy did not finish within its time limit of %s", e.engine.options.Timeout))
		task.overran.Store(&problem)
	}
	return nil, &problem
}

func (e *evaluator) run(prepare func() (rego.PreparedEvalQuery, error)) (term *ast.Term, err error) {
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
	results, err := prepared.Eval(e.ctx, e.options...)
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
