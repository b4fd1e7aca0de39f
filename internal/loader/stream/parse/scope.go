package parse

import (
	"bytes"
	"fmt"

	"go.yaml.in/yaml/v3"

	"github.com/condcheck/condcheck/internal/health"
)

// Scope carries anchors from one item of a list to the next, and bounds what aliases add to a whole stream.
type Scope struct {
	limit   int
	budget  int
	anchors map[string]*yaml.Node
}

// NewScope returns a scope in which aliases may add limit values, and ten more for each value that is written out.
func NewScope(limit int) *Scope { return &Scope{limit: limit, budget: limit} }

// EndDocument forgets the anchors.
func (s *Scope) EndDocument() { s.anchors = nil }

// adopt records a tree's anchors. It reports false if there are some and s is nil.
func (s *Scope) adopt(root *yaml.Node) bool {
	ok := true
	eachNode(root, func(node *yaml.Node) {
		if s == nil {
			ok = ok && node.Anchor == ""
			return
		}
		// Ten to one lets a long list of short items share one template.
		s.budget += 10
		if node.Anchor != "" {
			if s.anchors == nil {
				s.anchors = map[string]*yaml.Node{}
			}
			s.anchors[node.Anchor] = node
		}
	})
	return ok
}

// spend charges for a node that is reached through an alias. A long string counts as many values.
func (s *Scope) spend(node *yaml.Node) *Error {
	const bytesPerValue = 32
	if s.budget -= 1 + len(node.Value)/bytesPerValue; s.budget >= 0 {
		return nil
	}
	s.budget = 0
	message := fmt.Sprintf("YAML aliases expand past the limit of %d values", s.limit) + health.RaiseLimit("aliases=COUNT")
	return &Error{Cause: OverLimit, Line: node.Line, Message: message}
}

// parseWithAnchors parses text that refers to anchors of earlier texts. The library takes none from outside, so it
// gets a list of two: stand-ins for the anchors, and the text. The stand-ins are then overwritten.
func (s *Scope) parseWithAnchors(text []byte, line int) (*yaml.Node, *Error) {
	wrapped := []byte("- [")
	seen := map[string]bool{}
	for _, after := range bytes.Split(text, []byte("*"))[1:] {
		if end := bytes.IndexFunc(after, endsAnchor); end >= 0 {
			after = after[:end]
		}
		if name := string(after); s.anchors[name] != nil && !seen[name] {
			seen[name] = true
			wrapped = fmt.Appendf(wrapped, "&%s ~, ", name)
		}
	}
	wrapped = append(wrapped, "]\n-\n"...)
	for textLine := range bytes.Lines(text) {
		wrapped = append(append(wrapped, ' '), textLine...)
	}
	pair, err := parseTree(wrapped, line-2)
	if err != nil {
		if err.Cause == NeedsScope {
			err.Cause = Syntax
		}
		return nil, err
	}
	for _, standIn := range pair.Content[0].Content {
		*standIn = *s.anchors[standIn.Anchor]
	}
	return pair.Content[1], nil
}

func endsAnchor(r rune) bool {
	return r <= ' ' || r == ',' || r == ']' || r == '}' || r == ':' || r == '?'
}
