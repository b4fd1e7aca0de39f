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
	// filled is valid during the epoch.
	filled *ast.Term
	epoch  int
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
	case ast.String, ast.Number:
		if v := variableOf(value); t.isVariable(v) {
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

func variableOf(scalar ast.Value) variable {
	if text, isText := scalar.(ast.String); isText {
		return variable{text: string(text)}
	}
	return variable{text: scalar.String(), isNumber: true}
}

func (t *Tracer) fill(gaps *template) *ast.Term {
	switch {
	case gaps.fixed != nil:
		return gaps.fixed
	case gaps.build == nil:
		v := &t.variables[gaps.position]
		if v.term == nil && v.isNumber {
			v.term = ast.NewTerm(ast.Number(v.text))
		} else if v.term == nil {
			v.term = ast.StringTerm(v.text)
		}
		return v.term
	case gaps.epoch != t.epoch:
		gaps.filled, gaps.epoch = gaps.build(t.fillAll(gaps.parts, make([]*ast.Term, len(gaps.parts)))...), t.epoch
	}
	return gaps.filled
}

func (t *Tracer) fillAll(templates []*template, into []*ast.Term) []*ast.Term {
	for i, gaps := range templates {
		into[i] = t.fill(gaps)
	}
	return into
}
