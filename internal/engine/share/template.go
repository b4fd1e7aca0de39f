package share

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// template is a value with gaps for variables.
type template struct {
	// fixed is the value itself, if it has no gap.
	fixed *ast.Term
	// build makes a collection of the parts. Without it, the template is the variable at this position.
	build    func(parts ...*ast.Term) *ast.Term
	parts    []*template
	position int
}

func (t *Tracer) template(term *ast.Term) *template {
	made := &template{}
	add := func(part *ast.Term) { made.parts = append(made.parts, t.template(part)) }
	switch value := term.Value.(type) {
	case *ast.Array:
		made.build = ast.ArrayTerm
		value.Foreach(add)
	case ast.Set:
		made.build = ast.SetTerm
		value.Foreach(add)
	case ast.Object:
		made.build = objectOf
		value.Foreach(func(key, member *ast.Term) {
			add(key)
			add(member)
		})
	default:
		if v, isVariable := t.classify(term); isVariable {
			if made.position = t.find(v); made.position >= 0 {
				return made
			}
			t.Abandon() // It came by a way that was not watched.
		}
	}
	if slices.ContainsFunc(made.parts, func(part *template) bool { return part.fixed == nil }) {
		return made
	}
	return &template{fixed: term}
}

func objectOf(parts ...*ast.Term) *ast.Term {
	pairs := make([][2]*ast.Term, len(parts)/2)
	for i := range pairs {
		pairs[i] = ast.Item(parts[2*i], parts[2*i+1])
	}
	return ast.ObjectTerm(pairs...)
}

func (t *template) fill(variables []variable) *ast.Term {
	switch {
	case t.fixed != nil:
		return t.fixed
	case t.build == nil:
		return variables[t.position].term
	default:
		return t.build(fillAll(t.parts, variables)...)
	}
}

func fillAll(templates []*template, variables []variable) []*ast.Term {
	terms := make([]*ast.Term, len(templates))
	for i, t := range templates {
		terms[i] = t.fill(variables)
	}
	return terms
}
