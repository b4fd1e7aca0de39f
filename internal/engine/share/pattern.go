package share

import (
	"encoding/binary"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/document"
)

// Answer is what a function gave: a term, or JSON, which costs less where no evaluation needs it. The zero value is undefined.
type Answer struct {
	Term *ast.Term
	JSON document.Value
}

// pattern spells out a value, with a number in place of each variable. It is valid until the next call.
func (t *Tracer) pattern(answer Answer) ([]byte, bool) {
	t.buffer, t.unfit = t.buffer[:0], false
	if answer.Term != nil {
		t.spell(answer.Term)
	} else {
		t.spellJSON(answer.JSON)
	}
	return t.buffer, !t.unfit
}

func (t *Tracer) spell(term *ast.Term) {
	switch value := term.Value.(type) {
	case ast.String:
		t.spellScalar(variable{text: string(value), term: term})
	case ast.Number:
		t.spellScalar(variable{text: string(value), isNumber: true, term: term})
	case *ast.Array:
		t.unfit = t.unfit || value.Len() > longestArray
		t.buffer = append(t.buffer, '[')
		value.Foreach(t.spell)
	case ast.Set:
		t.buffer = append(t.buffer, '<')
		value.Foreach(t.spell)
	case ast.Object:
		t.buffer = append(t.buffer, '{')
		value.Foreach(func(key, member *ast.Term) {
			if name, isText := key.Value.(ast.String); isText {
				t.spellKey(string(name))
			} else {
				t.spell(key)
			}
			t.spell(member)
		})
	default:
		t.buffer = append(t.buffer, value.String()...)
	}
	t.buffer = append(t.buffer, ';')
}

func (t *Tracer) spellJSON(value document.Value) {
	switch {
	case t.unfit:
	case value.IsString():
		t.spellScalar(variable{text: value.Text()})
	case value.IsNumber():
		t.spellScalar(variable{text: string(value), isNumber: true})
	case value.IsList():
		t.buffer = append(t.buffer, '[')
		length := 0
		for element := range value.Elements() {
			length++
			t.unfit = t.unfit || length > longestArray
			t.spellJSON(element)
		}
	case value.IsMap():
		t.buffer = append(t.buffer, '{')
		for key, member := range value.Fields() {
			t.spellKey(key)
			t.spellJSON(member)
		}
	default:
		t.buffer = append(t.buffer, value...)
	}
	t.buffer = append(t.buffer, ';')
}

// spellKey makes a word of a field's name, since those repeat whether or not a policy mentions them.
func (t *Tracer) spellKey(name string) {
	onlyLetters, capitals := spelling(name)
	if !onlyLetters {
		t.spellScalar(variable{text: name})
		return
	}
	if !capitals && !t.words.texts[name] {
		t.words.add(ast.String(name), t.withdraw)
	}
	t.buffer = append(append(append(t.buffer, ':'), name...), ';')
}

func (t *Tracer) spellScalar(v variable) {
	sort := byte('"')
	if v.isNumber {
		sort = '#'
	}
	if !t.isVariable(v) {
		t.buffer = append(binary.AppendUvarint(append(t.buffer, sort), uint64(len(v.text))), v.text...)
		return
	}
	position := t.find(v)
	if position < 0 {
		if position = len(t.variables); position == mostVariables {
			t.unfit = true
			return
		}
		t.variables = append(t.variables, v)
	}
	t.buffer = append(t.buffer, '$', sort, byte(position)) //nolint:gosec // It is under mostVariables.
}
