package share

import (
	"encoding/binary"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Beyond these, making the calls again would save little.
const (
	mostVariables = 192
	mostCalls     = 768
)

// Tracer follows one evaluation at a time, to record it or to recall an earlier one.
type Tracer struct {
	words     *Words
	variables []variable
	buffer    []byte
	// unfit is set by a value that no pattern can stand for.
	unfit bool

	recording bool
	exchanges []exchange
	asked     map[string]bool
	lengths   map[ast.Value]int
}

// variable is a text or an integer that may differ between the objects that share an evaluation.
type variable struct {
	text     string
	isNumber bool
	term     *ast.Term
}

type exchange struct {
	step
	pattern string
}

// Begin starts afresh, with the words of the policy's compiler.
func (t *Tracer) Begin(words *Words) {
	t.words, t.variables, t.recording = words, t.variables[:0], false
}

// Record watches the evaluation that follows.
func (t *Tracer) Record() {
	t.variables, t.recording, t.exchanges = t.variables[:0], true, t.exchanges[:0]
	t.asked, t.lengths = map[string]bool{}, map[ast.Value]int{}
}

// Recording is false once the evaluation has turned out not to be shareable.
func (t *Tracer) Recording() bool { return t.recording }

// Abandon keeps the evaluation from being remembered.
func (t *Tracer) Abandon() { t.recording = false }

// Asked records a call whose answer depends on the object.
func (t *Tracer) Asked(name string, call Call, args []*ast.Term, answer *ast.Term) {
	if !t.recording {
		return
	}
	made := step{call: call}
	for _, arg := range args {
		made.args = append(made.args, t.template(arg))
	}
	arguments, _ := t.pattern(args...)
	if made.question = name + string(arguments); t.asked[made.question] {
		return
	}
	pattern, ok := t.pattern(answer)
	t.asked[made.question], t.exchanges = true, append(t.exchanges, exchange{made, string(pattern)})
	t.recording = t.recording && ok && len(t.exchanges) <= mostCalls
}

// Computed records a call whose answer depends on its arguments alone. Without a variable among them, it never changes.
func (t *Tracer) Computed(name string, call Call, args []*ast.Term, answer *ast.Term) {
	if !t.recording {
		return
	}
	if slices.ContainsFunc(args, func(arg *ast.Term) bool { return t.template(arg).fixed == nil }) {
		t.Asked(name, call, args, answer)
	} else if answer != nil {
		t.Fix(answer)
	}
}

// Fix makes words of all that a value holds. If one was a variable until now, the evaluation is not remembered.
func (t *Tracer) Fix(value *ast.Term) {
	ast.WalkTerms(value, func(term *ast.Term) bool {
		t.words.add(term.Value, t.withdraw)
		return false
	})
}

func (t *Tracer) withdraw(former variable) {
	if t.find(former) >= 0 {
		t.recording, t.unfit = false, true
	}
}

func (t *Tracer) find(v variable) int {
	for i := range t.variables {
		if t.variables[i].text == v.text && t.variables[i].isNumber == v.isNumber {
			return i
		}
	}
	return -1
}

// classify tells whether a term is a variable, and which.
func (t *Tracer) classify(term *ast.Term) (v variable, isVariable bool) {
	switch value := term.Value.(type) {
	case ast.String:
		return variable{string(value), false, term}, !t.words.HasText(string(value))
	case ast.Number:
		n, whole := integer(value)
		if !whole {
			t.words.add(value, t.withdraw)
		}
		return variable{string(value), true, term}, whole && !t.words.hasNumber(n)
	default:
		return variable{}, false
	}
}

// pattern spells out values, with a number in place of each variable. It is valid until the next call.
func (t *Tracer) pattern(terms ...*ast.Term) ([]byte, bool) {
	t.buffer, t.unfit = t.buffer[:0], false
	for _, term := range terms {
		t.spell(term)
	}
	return t.buffer, !t.unfit && len(t.variables) <= mostVariables
}

func (t *Tracer) mark(sort byte, size int) {
	t.buffer = binary.AppendUvarint(append(t.buffer, sort), uint64(size)) //nolint:gosec // No size is negative.
}

func (t *Tracer) spell(term *ast.Term) {
	if term == nil || t.unfit || len(t.variables) > mostVariables {
		t.mark('?', 0)
		return
	}
	switch value := term.Value.(type) {
	case ast.String, ast.Number:
		t.spellScalar(term)
	case *ast.Array:
		t.mark('[', value.Len())
		t.unfit = value.Len() > longestArray
		value.Foreach(t.spell)
	case ast.Set:
		t.mark('<', value.Len())
		value.Foreach(t.spell)
	case ast.Object:
		t.mark('{', value.Len())
		value.Foreach(func(key, member *ast.Term) {
			// The names of fields repeat, also those that no policy mentions.
			if name, isText := key.Value.(ast.String); isText {
				if onlyLetters, capitals := spelling(string(name)); onlyLetters && !capitals {
					t.words.add(key.Value, t.withdraw)
				}
			}
			t.spell(key)
			t.spell(member)
		})
	default:
		t.buffer = append(t.buffer, value.String()[0]) // true, false or null
	}
}

func (t *Tracer) spellScalar(term *ast.Term) {
	v, isVariable := t.classify(term)
	sort := byte('"')
	if v.isNumber {
		sort = '#'
	}
	if !isVariable {
		t.mark(sort, len(v.text))
		t.buffer = append(t.buffer, v.text...)
		return
	}
	position := t.find(v)
	if position < 0 {
		position, t.variables = len(t.variables), append(t.variables, v)
	}
	t.buffer = append(t.buffer, '$')
	t.mark(sort, position)
}
