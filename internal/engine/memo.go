package engine

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// A policy learns of an object only through condcheck's functions and the keys of input. So its result depends on
// nothing but their answers, and most healthy objects of a kind give the same ones. A memo is a tree of the questions
// that evaluations asked, branching by answer: an object that follows it to a leaf needs no evaluation.
type memo struct {
	root  memoNode
	nodes int
}

// Bounds that keep answers which never repeat, such as names, from filling memory.
const (
	mostMemoNodes = 8192
	mostBranches  = 32
	mostQuestions = 256
)

type memoNode struct {
	// Either yield is set, or question is once the node has branches.
	yield    *yield
	question question
	branches []memoBranch
}

type memoBranch struct {
	answer *ast.Term
	next   *memoNode
}

// question is a call of a function.
type question struct {
	function *function
	args     []*ast.Term
}

// exchange is a question with its answer, which is nil if it was undefined.
type exchange struct {
	question
	answer *ast.Term
}

func (n *memoNode) follow(answer *ast.Term) *memoNode {
	for _, branch := range n.branches {
		if branch.answer.Equal(answer) {
			return branch.next
		}
	}
	return nil
}

// recall asks the subject the remembered questions, and returns nil if it gives an answer that is new.
func (m *memo) recall(e *evaluator) *yield {
	node := &m.root
	for node != nil && len(node.branches) > 0 {
		answer, err := node.question.function.call(e, node.question.args)
		if err != nil {
			return nil
		}
		node = node.follow(answer)
	}
	if node == nil {
		return nil
	}
	return node.yield
}

func (m *memo) remember(exchanges []exchange, result *yield) {
	if len(exchanges) > mostQuestions || m.nodes > mostMemoNodes {
		return
	}
	node := &m.root
	for _, next := range exchanges {
		if node.yield != nil || len(node.branches) > 0 && !node.question.equal(next.question) {
			return
		}
		child := node.follow(next.answer)
		if child == nil {
			if len(node.branches) == mostBranches {
				return
			}
			child, m.nodes = &memoNode{}, m.nodes+1
			node.question, node.branches = next.question, append(node.branches, memoBranch{next.answer, child})
		}
		node = child
	}
	if len(node.branches) == 0 {
		node.yield = result
	}
}

func (q question) equal(other question) bool {
	return q.function == other.function && slices.EqualFunc(q.args, other.args, func(a, b *ast.Term) bool {
		if isLiveInput(a) || isLiveInput(b) {
			return isLiveInput(a) && isLiveInput(b)
		}
		return a.Equal(b)
	})
}

// answer calls a function for the policy, and records the exchange if a memo is being made.
func (e *evaluator) answer(f *function, args ...*ast.Term) (*ast.Term, error) {
	result, err := f.call(e, args)
	asked := question{f, args}
	if e.recording && len(e.exchanges) <= mostQuestions &&
		!slices.ContainsFunc(e.exchanges, func(earlier exchange) bool { return earlier.equal(asked) }) {
		e.exchanges = append(e.exchanges, exchange{question{f, slices.Clone(args)}, result})
	}
	return result, err
}
