package share

import (
	"iter"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Result is a query's result, or a part of it. Reading it in parts spares building the terms of a recalled one.
type Result struct {
	tracer *Tracer
	gaps   *template
	term   *ast.Term
}

// Evaluated wraps the result of a real evaluation.
func Evaluated(term *ast.Term) Result { return Result{term: term} }

func (t *Tracer) result(gaps *template) Result { return Result{t, gaps, gaps.fixed} }

// Term builds the value.
func (r Result) Term() *ast.Term {
	if r.term != nil {
		return r.term
	}
	return r.tracer.fill(r.gaps)
}

// Items ranges over an array in order, or over a set in any order.
func (r Result) Items() iter.Seq[Result] {
	return func(visit func(Result) bool) {
		if r.term == nil {
			for _, part := range r.gaps.parts {
				if !visit(r.tracer.result(part)) {
					return
				}
			}
		} else if list, ok := r.term.Value.(interface {
			Until(func(*ast.Term) bool) bool
		}); ok {
			list.Until(func(item *ast.Term) bool { return !visit(Evaluated(item)) })
		}
	}
}

// Members ranges over the keys and values of an object.
func (r Result) Members() iter.Seq2[*ast.Term, Result] {
	return func(visit func(key *ast.Term, value Result) bool) {
		if r.term == nil {
			for parts := r.gaps.parts; len(parts) > 1; parts = parts[2:] {
				if !visit(r.tracer.fill(parts[0]), r.tracer.result(parts[1])) {
					return
				}
			}
		} else if object, ok := r.term.Value.(ast.Object); ok {
			object.Until(func(key, value *ast.Term) bool { return !visit(key, Evaluated(value)) })
		}
	}
}
