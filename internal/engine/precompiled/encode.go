package precompiled

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
)

// Encode returns the copy of a compiled module. It fails on a construct that the decoder does not know.
func Encode(source *catalog.Module, compiled *ast.Module) ([]byte, error) {
	e := encoder{text: []byte(digest(source))}
	e.terms(compiled.Package.Path)
	for _, rule := range compiled.Rules {
		e.text = append(e.text, '\n')
		e.rule(rule)
	}
	return append(e.text, '\n'), e.err
}

type encoder struct {
	text []byte
	err  error
}

func (e *encoder) word(word string) { e.text = append(append(e.text, ' '), word...) }

func (e *encoder) number(n int) { e.word(strconv.Itoa(n)) }

func (e *encoder) flag(set bool) bool {
	e.word(strconv.FormatBool(set))
	return set
}

// location writes line 0 for what the compiler made up.
func (e *encoder) location(at *ast.Location) { e.number(cmp.Or(at, &ast.Location{}).Row) }

func (e *encoder) rule(rule *ast.Rule) {
	e.location(rule.Location)
	e.flag(rule.Default)
	e.word("=" + string(rule.Head.Name))
	e.flag(rule.Head.Assign)
	e.terms(rule.Head.Reference)
	e.terms(rule.Head.Args)
	e.term(rule.Head.Key)
	e.term(rule.Head.Value)
	e.body(rule.Body)
	if e.flag(rule.Else != nil) {
		e.rule(rule.Else)
	}
}

func (e *encoder) body(body ast.Body) {
	e.number(len(body))
	for _, expr := range body {
		e.location(expr.Location)
		e.flag(expr.Negated)
		switch terms := expr.Terms.(type) {
		case *ast.Term:
			e.word("term")
			e.term(terms)
		case []*ast.Term:
			e.word("call")
			e.terms(terms)
		case *ast.Every:
			e.word("every")
			e.terms([]*ast.Term{terms.Key, terms.Value, terms.Domain})
			e.body(terms.Body)
		case *ast.Not:
			e.word("not")
			e.body(terms.Body)
		default:
			e.err = fmt.Errorf("%s: %T cannot be precompiled", expr.Location, terms)
		}
	}
}

func (e *encoder) terms(terms []*ast.Term) {
	e.number(len(terms))
	for _, term := range terms {
		e.term(term)
	}
}

func (e *encoder) term(term *ast.Term) {
	if term == nil {
		e.word("none")
		return
	}
	switch value := term.Value.(type) {
	case ast.Null, ast.Boolean:
		e.word(value.String())
	case ast.Number:
		e.word("#" + string(value))
	case ast.String:
		e.word(strconv.Quote(string(value)))
	case ast.Var:
		e.word("=" + string(value))
	case ast.Ref:
		e.word("ref")
		e.terms(value)
	case *ast.Array:
		e.word("array")
		e.number(value.Len())
		value.Foreach(e.term)
	case ast.Set:
		e.word("set")
		e.terms(value.Slice())
	case ast.Object:
		e.word("object")
		e.number(value.Len())
		value.Foreach(func(key, member *ast.Term) { e.term(key); e.term(member) })
	case *ast.ArrayComprehension:
		e.comprehension("array|", value.Body, value.Term)
	case *ast.SetComprehension:
		e.comprehension("set|", value.Body, value.Term)
	case *ast.ObjectComprehension:
		e.comprehension("object|", value.Body, value.Key, value.Value)
	default:
		e.err = fmt.Errorf("%s: %T cannot be precompiled", term.Location, value)
	}
}

func (e *encoder) comprehension(kind string, body ast.Body, head ...*ast.Term) {
	e.word(kind)
	for _, term := range head {
		e.term(term)
	}
	e.body(body)
}
