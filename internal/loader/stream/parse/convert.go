package parse

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/condcheck/condcheck/internal/document"
)

const mergeKey = "<<"

// converter writes the library's nodes as JSON.
type converter struct {
	*Parser
	scope *Scope
	// guarded is set where maskGuard was put into the text.
	guarded bool
	// quotedOnly refuses strings without quotes, which in JSON are a sign of damage.
	quotedOnly bool
	// aliased is above zero within an alias.
	aliased int
}

// entry is one of a map's keys with its value.
type entry struct {
	name    string
	line    int
	value   *yaml.Node
	aliased int
}

func invalid(node *yaml.Node, message string) *Error {
	return &Error{Line: node.Line, Message: "invalid YAML: " + message}
}

// follow returns what node stands for. The caller restores c.aliased when it is done with the result.
func (c *converter) follow(node *yaml.Node) (*yaml.Node, *Error) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
		c.aliased++
	}
	if c.aliased > 0 {
		return node, c.scope.spend(node)
	}
	return node, nil
}

func (c *converter) value(node *yaml.Node, where place, depth int) *Error {
	defer func(aliased int) { c.aliased = aliased }(c.aliased)
	node, err := c.follow(node)
	switch {
	case err != nil:
		return err
	case node.Kind == yaml.ScalarNode:
		kind, text, err := c.scalar(node)
		if kind == isString {
			c.out.JSON = document.AppendString(c.out.JSON, text)
		} else {
			c.putString(text)
		}
		return err
	case depth >= c.MaxDepth:
		return c.tooDeep(node.Line)
	case node.Kind == yaml.MappingNode:
		return c.mapping(node, where, depth+1)
	}
	c.put('[')
	for _, element := range node.Content {
		c.out.Separate()
		c.out.Mark(element.Line)
		if err := c.value(element, elsewhere, depth+1); err != nil {
			return err
		}
	}
	c.put(']')
	return nil
}

func (c *converter) mapping(node *yaml.Node, where place, depth int) *Error {
	entries, err := c.collect(make([]entry, 0, len(node.Content)/2), node, depth)
	if err != nil {
		return err
	}
	last := make(map[string]int, len(entries))
	for i, e := range entries {
		last[e.name] = i
	}
	c.put('{')
	for i, e := range entries {
		inner := under(where, e.name)
		if last[e.name] != i || inner == nowhere {
			continue
		}
		c.out.Key(e.name, e.line)
		c.aliased = e.aliased
		if err := c.value(e.value, inner, depth); err != nil {
			return err
		}
	}
	c.put('}')
	return nil
}

// collect appends a map's entries, merged ones included, so that the last of a name is the one that counts.
func (c *converter) collect(entries []entry, node *yaml.Node, depth int) ([]entry, *Error) {
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], pair[1]
		var err *Error
		if key.Kind == yaml.ScalarNode && key.Value == mergeKey && key.Tag == "!!merge" {
			entries, err = c.merge(entries, value, depth)
		} else {
			var name string
			name, err = c.name(key)
			entries = append(entries, entry{name: name, line: key.Line, value: value, aliased: c.aliased})
		}
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func (c *converter) merge(entries []entry, value *yaml.Node, depth int) ([]entry, *Error) {
	if depth >= c.MaxDepth {
		return nil, c.tooDeep(value.Line)
	}
	sources := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		sources = value.Content
	}
	aliased := c.aliased
	for _, source := range slices.Backward(sources) {
		source, err := c.follow(source)
		if err != nil {
			return nil, err
		}
		if source.Kind != yaml.MappingNode {
			return nil, invalid(value, "only maps can be merged")
		}
		if entries, err = c.collect(entries, source, depth+1); err != nil {
			return nil, err
		}
		c.aliased = aliased
	}
	return entries, nil
}

func (c *converter) name(key *yaml.Node) (string, *Error) {
	defer func(aliased int) { c.aliased = aliased }(c.aliased)
	target, err := c.follow(key)
	if err != nil {
		return "", err
	}
	if target.Kind != yaml.ScalarNode {
		return "", invalid(key, "a key is a map or a list; is this a template that was never rendered?")
	}
	kind, text, err := c.scalar(target)
	if kind == isFloat {
		number, _ := strconv.ParseFloat(text, 64)
		text = strconv.FormatFloat(number, 'g', -1, 32)
	}
	return text, err
}

// scalar returns a string's content, and anything else as JSON.
func (c *converter) scalar(node *yaml.Node) (meaning, string, *Error) {
	text := node.Value
	if c.guarded {
		text = strings.ReplaceAll(text, maskGuard, "*")
	}
	switch {
	case node.Style&yaml.TaggedStyle != 0 && node.Tag == "!!binary":
		decoded, err := base64.StdEncoding.DecodeString(text)
		if err != nil {
			return isString, "", invalid(node, "a !!binary value is not base64")
		}
		return isString, string([]rune(string(decoded))), nil
	case node.Style&yaml.TaggedStyle != 0:
		if !slices.Contains([]string{"!!null", "!!bool", "!!int", "!!float"}, node.Tag) {
			return isString, text, nil
		}
	case node.Style != 0:
		return isString, text, nil
	}
	kind, encoded := resolve(text)
	if c.quotedOnly && (text == "" || kind == isString && !startsWithMask(text)) {
		return isString, "", invalid(node, "a string has no quotes")
	}
	if kind == isString || kind == isNotFinite {
		return isString, text, nil
	}
	return kind, encoded, nil
}
