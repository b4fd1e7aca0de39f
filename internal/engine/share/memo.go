// Package share lets objects that differ only in names, messages, times and the like share one evaluation of a policy.
//
// A policy learns of an object only through function calls. An ordinary evaluation is watched, and each value that
// comes in is either a word, which counts as it stands, or a variable, such as a name. Rego can look into a variable
// in three ways only, and each leaves a trace:
//
//   - A built-in takes it apart or compares it. The call is recorded, and made again for the next object.
//   - It is unified with another value. Variables are unlike each other and every word, for each object, so that has
//     the same outcome.
//   - It orders a set from which an array is built. Instrument adds a call that gives this order.
//
// So an object that answers the recorded calls in the same pattern has the same result, with its own variables filled in.
package share

import "github.com/open-policy-agent/opa/v1/ast"

// Call makes a recorded call again, for the current object.
type Call func(args []*ast.Term) (Answer, error)

// Memo holds the recorded evaluations of one query as a tree of calls, which branches by the pattern of the answer.
// T is a decoded result.
type Memo[T any] struct {
	root *node[T]
	size int
}

// mostNodes keeps objects that never repeat a pattern from filling memory.
const mostNodes = 1 << 14

type node[T any] struct {
	// A leaf has a result, and any other node a step.
	result  *template
	decoded *T
	step
	// A node that has one answer is the usual case, and needs no map.
	pattern string
	next    *node[T]
	others  map[string]**node[T]
	// alternative is another call made at this point, since Rego may go through a set in another order.
	alternative *node[T]
}

// step is one call.
type step struct {
	// question is the function's name with the pattern of its arguments.
	question string
	call     Call
	args     []*template
	// filled is the memory for the arguments.
	filled []*ast.Term
}

func (n *node[T]) follow(pattern []byte) *node[T] {
	if n.pattern == string(pattern) {
		return n.next
	}
	if next := n.others[string(pattern)]; next != nil {
		return *next
	}
	return nil
}

// Full is true once nothing more is remembered.
func (m *Memo[T]) Full() bool { return m.size >= mostNodes }

// Recall puts the recorded calls to the current object, and returns nil if it answers in a new pattern.
func (m *Memo[T]) Recall(t *Tracer, decode func(Result) *T) *T {
	leaf := m.root.search(t)
	switch {
	case leaf == nil:
		return nil
	case leaf.result.fixed != nil:
		return leaf.decoded
	default:
		return decode(t.result(leaf.result))
	}
}

func (n *node[T]) search(t *Tracer) *node[T] {
	for known := len(t.variables); n != nil; n, t.variables, t.epoch = n.alternative, t.variables[:known], t.epoch+1 {
		if n.result != nil {
			return n
		}
		answer, err := n.call(t.fillAll(n.args, n.filled))
		if err != nil {
			continue
		}
		if pattern, ok := t.pattern(answer); ok {
			if leaf := n.follow(pattern).search(t); leaf != nil {
				return leaf
			}
		}
	}
	return nil
}

// Remember stores what the tracer has recorded, unless it had to give up.
func (m *Memo[T]) Remember(t *Tracer, result *ast.Term, decoded *T) {
	filled := t.template(result)
	if !t.recording {
		return
	}
	place := &m.root
	for _, made := range t.exchanges {
		for *place != nil && (*place).question != made.question {
			place = &(*place).alternative
		}
		if *place == nil {
			*place, m.size = &node[T]{step: made.step, pattern: made.pattern}, m.size+1
		}
		place = (*place).branch(made.pattern)
	}
	// The leaf goes first: it needs no further call.
	*place, m.size = &node[T]{result: filled, decoded: decoded, alternative: *place}, m.size+1
}

func (n *node[T]) branch(pattern string) **node[T] {
	if n.pattern == pattern {
		return &n.next
	}
	if n.others == nil {
		n.others = map[string]**node[T]{}
	}
	if n.others[pattern] == nil {
		n.others[pattern] = new(*node[T])
	}
	return n.others[pattern]
}
