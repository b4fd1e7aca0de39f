package share

import (
	"encoding/binary"
	"math"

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

// spellJSON goes through the text once, and keeps its punctuation.
func (t *Tracer) spellJSON(text document.Value) {
	// commas has one count for each collection that is open. That of a map starts far below the limit.
	commas := make([]int, 0, 16)
	for at := 0; at < len(text) && !t.unfit; {
		end := at + 1
		switch first := text[at]; {
		case first == '"':
			if end = text.ScalarEnd(at); end < len(text) && text[end] == ':' {
				t.spellKey(text[at:end].Text())
			} else {
				t.spellScalar(variable{text: text[at:end].Text()})
			}
		case first == '-' || first >= '0' && first <= '9':
			end = text.ScalarEnd(at)
			t.spellScalar(variable{text: string(text[at:end]), isNumber: true})
		default:
			switch t.buffer = append(t.buffer, first); first {
			case '[':
				commas = append(commas, 0)
			case '{':
				commas = append(commas, math.MinInt)
			case ']', '}':
				commas = commas[:len(commas)-1]
			case ',':
				commas[len(commas)-1]++
				t.unfit = commas[len(commas)-1] >= longestArray
			}
		}
		at = end
	}
}

// spellKey makes a word of a field's name, since those repeat whether or not a policy mentions them.
func (t *Tracer) spellKey(name string) {
	onlyLetters, capitals := spelling(name)
	if !onlyLetters {
		t.spellScalar(variable{text: name})
		return
	}
	// A recalled pattern has only names that were added when it was recorded.
	if t.recording && !capitals {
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
