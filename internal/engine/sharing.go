package engine

import (
	"errors"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/condcheck/condcheck/internal/engine/share"
	"github.com/condcheck/condcheck/internal/health"
)

type memoKey struct {
	*task
	*query
}

var nothing = &yield{}

// ask gives a query's result for the subject. It evaluates only if no earlier object answered the policy in the same pattern.
func (e *evaluator) ask(t *task, q *query) (*yield, *health.Problem) {
	if t.broken != nil || q == nil {
		return nothing, t.broken
	}
	e.use(t.compiler)
	if e.params, e.input = t.params, e.liveInput; t.needsObject || e.options.Unshared {
		e.input = e.wholeInput()
		said, _, problem := e.evaluate(t, q)
		return said, problem
	}
	memo := e.memos[memoKey{t, q}]
	if memo == nil {
		memo = &share.Memo[yield]{}
		e.memos[memoKey{t, q}] = memo
	}
	// A field of the wrong type counts only if the object's own evaluation comes across it.
	unreadable := e.unreadable
	e.watchdog.restart()
	if said := memo.Recall(&e.tracer, q.decode); said != nil && e.unreadable == unreadable {
		return said, nil
	}
	if e.unreadable = unreadable; !memo.Full() {
		e.tracer.Record()
		// These repeat, and look-ups that name them then need nothing built.
		apiVersion := e.subject.object.APIVersion
		e.tracer.Fix(ast.ArrayTerm(ast.StringTerm(apiVersion), ast.StringTerm(health.GroupOf(apiVersion))))
	}
	said, term, problem := e.evaluate(t, q)
	if problem == nil && len(e.builtinErrors) == 0 && e.unreadable == unreadable && e.tracer.Recording() {
		e.fixCheckedValues(term, q)
		memo.Remember(&e.tracer, term, said)
	}
	return said, problem
}

// fixCheckedValues makes words of the values that the schema looks into, since a recalled result is not checked again.
func (e *evaluator) fixCheckedValues(result *ast.Term, q *query) {
	if slices.Contains(q.rules, rulePolarity) {
		e.tracer.Fix(result)
	}
	ast.WalkTerms(result, func(term *ast.Term) bool {
		for _, key := range []*ast.Term{keyStatus, keyImpact, keyStuckAfter, keyType} {
			if value := member(term, key); value != nil {
				e.tracer.Fix(value)
			}
		}
		return false
	})
}

// answer calls one of condcheck's functions for the policy.
func (e *evaluator) answer(f *function, args ...*ast.Term) (*ast.Term, error) {
	answer, err := f.call(e, args)
	if err == nil && e.tracer.Recording() {
		again := func(args []*ast.Term) (share.Answer, error) { return f.call(e, args) }
		if f.pure {
			e.tracer.Computed(f.Name, again, args, answer)
		} else {
			e.tracer.Asked(f.Name, again, args, answer)
		}
	}
	if answer.JSON != "" {
		return toTerm(answer.JSON), err
	}
	return answer.Term, err
}

// watchBuiltins declares the function through which instrumented policies call OPA's built-ins.
func watchBuiltins() func(*rego.Rego) {
	declared := &rego.Function{Name: share.Watched, Decl: types.NewFunction([]types.Type{types.S, typeList}, types.A)}
	return rego.Function2(declared, func(call rego.BuiltinContext, name, args *ast.Term) (*ast.Term, error) {
		e, ok := call.Context.Value(evaluatorKey{}).(*evaluator)
		if !ok {
			return nil, errors.New("called outside an evaluation")
		}
		return e.tracer.Watch(call, &e.builtinContext, name, args)
	})
}
