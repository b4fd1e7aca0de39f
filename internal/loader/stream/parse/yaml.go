package parse

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/condcheck/condcheck/internal/document"
)

// maskGuard stands in for the first character of a redaction mask while the library reads it. It is for private use.
const maskGuard = "\U0010FFFD"

// YAML parses one document that begins on the given line. Scalars mean what sigs.k8s.io/yaml says they mean.
// The scope may be nil, and text with anchors or aliases then gives NeedsScope.
func (p *Parser) YAML(text []byte, line int, scope *Scope) (document.Document, *Error) {
	if doc, ok := p.regularYAML(text, line); ok {
		return doc, nil
	}
	return p.libraryYAML(text, line, converter{scope: scope})
}

// Flow parses all of text, which begins with a brace or a bracket, as JSON or as YAML in flow style.
// What begins like JSON may stray from it only in ways that cannot hide damage, such as a trailing comma.
func (p *Parser) Flow(text []byte, line int, scope *Scope) (document.Document, *Error) {
	doc, end, jsonErr := p.JSON(text, line)
	if jsonErr == nil {
		if len(bytes.TrimSpace(text[end:])) == 0 {
			return doc, nil
		}
		line := line + bytes.Count(text[:end], []byte("\n"))
		return document.Document{}, &Error{Line: line, Message: "invalid JSON: the value is closed too early"}
	}
	if !hasPrefix(bytes.TrimLeft(text, "{[ \t\n"), `"`) {
		return p.YAML(text, line, scope)
	}
	if jsonErr.Cause == Syntax && !hasSuffix(jsonErr.Message, brokenString) {
		if doc, err := p.libraryYAML(text, line, converter{quotedOnly: true}); err == nil {
			return doc, nil
		}
	}
	return document.Document{}, jsonErr
}

func (p *Parser) libraryYAML(text []byte, line int, c converter) (document.Document, *Error) {
	if !utf8.Valid(text) {
		text = bytes.ToValidUTF8(text, []byte(string(utf8.RuneError)))
	}
	if c.guarded = bytes.Contains(text, []byte("***")) && !bytes.Contains(text, []byte(maskGuard)); c.guarded {
		for _, mask := range [...]string{hiddenMask, tokenMask} {
			text = bytes.ReplaceAll(text, []byte(mask), []byte(maskGuard+mask[1:]))
		}
	}
	root, err := parseTree(text, line)
	if err != nil && err.Cause == NeedsScope && c.scope != nil {
		root, err = c.scope.parseWithAnchors(text, line)
	}
	if err != nil {
		return document.Document{}, err
	}
	if !c.scope.adopt(root) {
		return document.Document{}, &Error{Cause: NeedsScope, Line: line, Message: "the YAML has anchors"}
	}
	p.reset()
	c.Parser = p
	p.out.Mark(root.Line)
	if err := c.value(root, elsewhere, 0); err != nil {
		return document.Document{}, err
	}
	return p.out.Document(), nil
}

// parseTree gives nodes whose lines are those of the source.
func parseTree(text []byte, line int) (*yaml.Node, *Error) {
	// The library leaves the position out of an error on its first line.
	text = append([]byte{'\n'}, text...)
	line--
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var doc, extra yaml.Node
	err := decoder.Decode(&doc)
	if errors.Is(err, io.EOF) {
		return &yaml.Node{Kind: yaml.ScalarNode, Line: line + 1}, nil
	}
	if err == nil {
		// The library stops quietly at a line that is indented less than the first.
		if err = decoder.Decode(&extra); err == nil {
			return nil, &Error{Line: line - 1 + extra.Line, Message: "invalid YAML: a second document begins here"}
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, explain(err, text, line)
	}
	root := doc.Content[0]
	eachNode(root, func(node *yaml.Node) { node.Line += line - 1 })
	return root, nil
}

// eachNode does not follow aliases.
func eachNode(node *yaml.Node, visit func(*yaml.Node)) {
	visit(node)
	for _, child := range node.Content {
		eachNode(child, visit)
	}
}
