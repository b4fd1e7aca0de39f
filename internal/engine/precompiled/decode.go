package precompiled

import (
	"encoding/json"
	"strconv"

	"github.com/open-policy-agent/opa/v1/ast"
)

// decoder reads what the encoder wrote, in the same order. It trusts its text, which is embedded and tested.
type decoder struct{ file, rest string }

func (d *decoder) word() string {
	end := 0
	if d.rest[0] == '"' {
		quoted, _ := strconv.QuotedPrefix(d.rest)
		end = len(quoted)
	}
	for d.rest[end] > ' ' {
		end++
	}
	word := d.rest[:end]
	for end < len(d.rest) && d.rest[end] <= ' ' {
		end++
	}
	d.rest = d.rest[end:]
	return word
}

func (d *decoder) number() int {
	n, _ := strconv.Atoi(d.word())
	return n
}

func (d *decoder) flag() bool { return d.word() == "true" }

func (d *decoder) location() *ast.Location {
	if row := d.number(); row > 0 {
		return &ast.Location{File: d.file, Row: row}
	}
	return nil
}

func (d *decoder) module() *ast.Module {
	module := &ast.Module{Package: &ast.Package{Path: d.terms()}}
	for d.rest != "" {
		module.Rules = append(module.Rules, d.rule(module))
	}
	return module
}

func (d *decoder) rule(module *ast.Module) *ast.Rule {
	rule := &ast.Rule{Module: module, Location: d.location(), Default: d.flag()}
	rule.Head = &ast.Head{
		Location: rule.Location, Name: ast.Var(d.word()[1:]), Assign: d.flag(),
		Reference: d.terms(), Args: d.terms(), Key: d.term(), Value: d.term(),
	}
	if rule.Body = d.body(); d.flag() {
		rule.Else = d.rule(module)
	}
	return rule
}

func (d *decoder) body() ast.Body {
	body := make(ast.Body, d.number())
	for i := range body {
		body[i] = &ast.Expr{Index: i, Location: d.location(), Negated: d.flag()}
		switch d.word() {
		case "term":
			body[i].Terms = d.term()
		case "call":
			body[i].Terms = d.terms()
		case "every":
			head := d.terms()
			body[i].Terms = &ast.Every{Key: head[0], Value: head[1], Domain: head[2], Body: d.body()}
		case "not":
			body[i].Terms = &ast.Not{Body: d.body()}
		}
	}
	return body
}

func (d *decoder) terms() []*ast.Term {
	terms := make([]*ast.Term, d.number())
	for i := range terms {
		terms[i] = d.term()
	}
	return terms
}

func (d *decoder) term() *ast.Term {
	word := d.word()
	switch word[0] {
	case '#':
		return ast.NumberTerm(json.Number(word[1:]))
	case '"':
		text, _ := strconv.Unquote(word)
		return ast.StringTerm(text)
	case '=':
		return ast.VarTerm(word[1:])
	}
	switch word {
	case "null":
		return ast.NullTerm()
	case "true", "false":
		return ast.BooleanTerm(word == "true")
	case "ref":
		return ast.RefTerm(d.terms()...)
	case "array":
		return ast.ArrayTerm(d.terms()...)
	case "set":
		return ast.SetTerm(d.terms()...)
	case "object":
		pairs := make([][2]*ast.Term, d.number())
		for i := range pairs {
			pairs[i] = ast.Item(d.term(), d.term())
		}
		return ast.ObjectTerm(pairs...)
	case "array|":
		return ast.ArrayComprehensionTerm(d.term(), d.body())
	case "set|":
		return ast.SetComprehensionTerm(d.term(), d.body())
	case "object|":
		return ast.ObjectComprehensionTerm(d.term(), d.term(), d.body())
	default:
		return nil
	}
}
