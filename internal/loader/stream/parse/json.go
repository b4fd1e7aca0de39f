package parse

import (
	"github.com/condcheck/condcheck/internal/document"
)

// JSON parses the value at the start of text, which is on the given line, and returns how many bytes it takes up.
// Of a repeated key, the last counts.
func (p *Parser) JSON(text []byte, line int) (document.Document, int, *Error) {
	draft, end, err := p.DraftJSON(text, line)
	return draft.Document(), end, err
}

// DraftJSON is JSON for a caller that leaves the allocation to another goroutine.
func (p *Parser) DraftJSON(text []byte, line int) (document.Draft, int, *Error) {
	c := compactor{Parser: p, text: text}
	end := c.run(line)
	if end != failed && len(c.superseded) > 0 {
		end = c.run(line)
	}
	if end == failed {
		return document.Draft{}, 0, c.err
	}
	return p.out.Draft(), end, nil
}

// compactor validates JSON and copies it without white space. Its methods take a position in text and return the
// next one, or failed.
type compactor struct {
	*Parser
	text []byte
	line int
	err  *Error
	// superseded has the positions of keys that come again in their map. A second run leaves them out.
	superseded map[int]bool
}

const failed = -1

func (c *compactor) run(line int) int {
	c.reset()
	c.line = line
	at := c.skipSpace(0)
	c.out.Mark(c.line)
	return c.value(at, elsewhere, 0)
}

func (c *compactor) fail(at int, message string) int {
	c.err = &Error{Cause: Syntax, Line: c.line, Message: "invalid JSON: " + message}
	if at >= len(c.text) {
		c.err.Cause, c.err.Message = Cut, "the JSON ends in the middle of a value"
	}
	return failed
}

// peek gives NUL at the end of the text.
func (c *compactor) peek(at int) byte {
	if at < len(c.text) {
		return c.text[at]
	}
	return 0
}

func (c *compactor) skipSpace(at int) int {
	for text := c.text; at < len(text); {
		switch text[at] {
		case '\n':
			c.line++
			at = skipSpaces(text, at+1)
		case ' ', '\t', '\r':
			at++
		default:
			return at
		}
	}
	return at
}

func (c *compactor) value(at int, where place, depth int) int {
	switch first := c.peek(at); first {
	case '"':
		return c.quoted(at)
	case '{', '[':
		if depth >= c.MaxDepth {
			c.err = c.tooDeep(c.line)
			return failed
		}
		c.put(first)
		if first == '{' {
			return c.entries(c.skipSpace(at+1), where, depth+1)
		}
		return c.elements(c.skipSpace(at+1), depth+1)
	case 't':
		return c.word(at, "true")
	case 'f':
		return c.word(at, "false")
	case 'n':
		return c.word(at, "null")
	default:
		return c.number(at)
	}
}

func (c *compactor) entries(at int, where place, depth int) int {
	keys := c.keys.open()
	for more := c.peek(at) != '}'; more; {
		if at = c.entry(at, &keys, where, depth); at == failed {
			return failed
		}
		if c.peek(at) != ',' {
			at = c.skipSpace(at)
		}
		if more = c.peek(at) == ','; more {
			at = c.skipSpace(at + 1)
		} else if c.peek(at) != '}' {
			return c.fail(at, "expected a comma or a closing brace")
		}
	}
	c.keys.close(&keys)
	c.put('}')
	return at + 1
}

func (c *compactor) entry(at int, keys *openMap, where place, depth int) int {
	if c.peek(at) != '"' {
		return c.fail(at, "expected a key in double quotes")
	}
	before := c.out.Checkpoint()
	c.out.Separate()
	c.out.Mark(c.line)
	c.out.Outline(depth)
	key := span{start: len(c.out.JSON) + 1, source: at}
	if at = c.key(at); at == failed {
		return failed
	}
	key.end = len(c.out.JSON) - 1
	where = under(where, c.out.JSON[key.start:key.end])
	dropped := where == nowhere || (c.superseded != nil && c.superseded[key.source])
	if !dropped {
		if earlier, repeated := c.keys.add(keys, c.out.JSON, key); repeated {
			if c.superseded == nil {
				c.superseded = map[int]bool{}
			}
			c.superseded[earlier] = true
		}
	}
	if c.peek(at) != ':' {
		if at = c.skipSpace(at); c.peek(at) != ':' {
			return c.fail(at, "expected a colon after the key")
		}
	}
	c.put(':')
	if c.peek(at+1) == ' ' && c.peek(at+2) == '"' {
		at = c.quoted(at + 2) // Most values begin so.
	} else {
		at = c.value(c.skipSpace(at+1), where, depth)
	}
	if dropped {
		c.out.Restore(before)
	}
	return at
}

func (c *compactor) elements(at, depth int) int {
	for more := c.peek(at) != ']'; more; {
		c.out.Separate()
		c.out.Mark(c.line)
		if at = c.value(at, elsewhere, depth); at == failed {
			return failed
		}
		at = c.skipSpace(at)
		if more = c.peek(at) == ','; more {
			at = c.skipSpace(at + 1)
		} else if c.peek(at) != ']' {
			return c.fail(at, "expected a comma or a closing bracket")
		}
	}
	c.put(']')
	return at + 1
}
