package share

import (
	"cmp"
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
	// epoch changes whenever a position may come to stand for another variable.
	epoch int
	// unfit is set by a value that no pattern can stand for.
	unfit bool

	recording bool
	exchanges []exchange
	asked     map[string]bool
	// templates holds those of arguments by their pattern, so that each is filled once for all calls.
	templates map[string]*template
	lengths   map[ast.Value]int
}

// variable is a text or an integer that may differ between the objects that share an evaluation.
type variable struct {
	text     string
	isNumber bool
	// term is made when it is first needed.
	term *ast.Term
}

type exchange struct {
	step
	pattern string
}

// Begin starts afresh, with the words of the policy's compiler.
func (t *Tracer) Begin(words *Words) {
	t.words, t.variables, t.recording = words, t.variables[:0], false
	t.epoch++
}

// Record watches the evaluation that follows.
func (t *Tracer) Record() {
	t.variables, t.recording, t.exchanges = t.variables[:0], true, t.exchanges[:0]
	t.asked, t.templates, t.lengths = map[string]bool{}, map[string]*template{}, map[ast.Value]int{}
}

// Recording is false once the evaluation has turned out not to be shareable.
func (t *Tracer) Recording() bool { return t.recording }

// Abandon keeps the evaluation from being remembered.
func (t *Tracer) Abandon() { t.recording = false }

// Asked records a call whose answer depends on the object.
func (t *Tracer) Asked(name string, call Call, args []*ast.Term, answer Answer) {
	if !t.recording {
		return
	}
	made := step{call: call, question: name, args: make([]*template, len(args)), filled: make([]*ast.Term, len(args))}
	for i, arg := range args {
		made.args[i] = t.template(arg)
		spelled, _ := t.pattern(Answer{Term: arg})
		if made.args[i].fixed == nil {
			made.args[i] = cmp.Or(t.templates[string(spelled)], made.args[i])
			t.templates[string(spelled)] = made.args[i]
		}
		made.question += string(spelled)
		t.recording = t.recording && !t.unfit
	}
	if t.asked[made.question] {
		return
	}
	pattern, ok := t.pattern(answer)
	t.asked[made.question], t.exchanges = true, append(t.exchanges, exchange{made, string(pattern)})
	t.recording = t.recording && ok && len(t.exchanges) <= mostCalls
}

// Computed records a call whose answer depends on its arguments alone. Without a variable among them, it never changes.
func (t *Tracer) Computed(name string, call Call, args []*ast.Term, answer Answer) {
	if !t.recording {
		return
	}
	if slices.ContainsFunc(args, func(arg *ast.Term) bool { return t.template(arg).fixed == nil }) {
		t.Asked(name, call, args, answer)
	} else if answer.Term != nil {
		t.Fix(answer.Term)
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

func (t *Tracer) isVariable(v variable) bool {
	if !v.isNumber {
		return !t.words.HasText(v.text)
	}
	n, whole := integer(ast.Number(v.text))
	if !whole {
		t.words.add(ast.Number(v.text), t.withdraw)
	}
	return whole && !t.words.hasNumber(n)
}
