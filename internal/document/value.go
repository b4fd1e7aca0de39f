package document

import (
	"iter"
	"strings"

	"github.com/tidwall/gjson"
)

// Value is a part of a document, as compact and valid JSON. The empty Value is an absent one.
// Strings read from it share its memory, unless they hold escapes.
type Value string

// IsMap reports whether the value is a JSON object.
func (v Value) IsMap() bool { return v != "" && v[0] == '{' }

// IsList reports whether the value is a JSON array.
func (v Value) IsList() bool { return v != "" && v[0] == '[' }

// IsString reports whether the value is a JSON string.
func (v Value) IsString() bool { return v != "" && v[0] == '"' }

// IsNull reports whether the value is null or absent.
func (v Value) IsNull() bool { return v == "" || v == "null" }

// Text gives a string's content, or a number or boolean as written. It is empty for anything else.
func (v Value) Text() string {
	switch {
	case v.IsString():
		if strings.IndexByte(string(v), '\\') < 0 {
			return string(v[1 : len(v)-1])
		}
		return v.Result().Str
	case v.IsNull(), v.IsMap(), v.IsList():
		return ""
	default:
		return string(v)
	}
}

// Result gives the value in gjson's form.
func (v Value) Result() gjson.Result { return gjson.Parse(string(v)) }

// Get returns the value at path. Keys are literal, and list positions are in decimal.
func (v Value) Get(path ...string) Value {
	for _, step := range path {
		v = v.child(step)
	}
	return v
}

func (v Value) child(step string) Value {
	for key, child := range v.children() {
		if key == step {
			return child
		}
	}
	return ""
}

// Fields yields the entries of a map in order, and nothing for any other value.
func (v Value) Fields() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if !v.IsMap() {
			return
		}
		for at := 1; at < len(v)-1; {
			colon := stringEnd(string(v), at)
			end := valueEnd(string(v), colon+1)
			if !yield(v[at:colon].Text(), v[colon+1:end]) {
				return
			}
			at = end + 1
		}
	}
}

// Elements yields the elements of a list in order, and nothing for any other value.
func (v Value) Elements() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if !v.IsList() {
			return
		}
		for at := 1; at < len(v)-1; {
			end := valueEnd(string(v), at)
			if !yield(v[at:end]) {
				return
			}
			at = end + 1
		}
	}
}

// TimeFields yields the map entries, at any depth, whose values are strings that begin like a date.
func (v Value) TimeFields() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		var previous Value
		for at := 0; at < len(v); at++ {
			if v[at] != '"' {
				continue
			}
			text := v[at:stringEnd(string(v), at)]
			isDate := len(text) >= len(`"2006-01-02"`) && text[5] == '-' && text[1] >= '0' && text[1] <= '9'
			if isDate && at > 0 && v[at-1] == ':' && !yield(previous.Text(), text) {
				return
			}
			previous = text
			at += len(text) - 1
		}
	}
}

// count gives the number of values in v, itself included.
func (v Value) count() int {
	values := 1
	for at := 0; at < len(v); at++ {
		switch v[at] {
		case '"':
			at = stringEnd(string(v), at) - 1
		case ',':
			values++
		case '{', '[':
			if next := v[at+1]; next != '}' && next != ']' {
				values++
			}
		}
	}
	return values
}

// stringEnd returns the position after the string that opens at start.
func stringEnd(text string, start int) int {
	for at := start + 1; ; {
		length := strings.IndexByte(text[at:], '"')
		if length < 0 {
			return len(text)
		}
		at += length + 1
		backslashes := 0
		for text[at-2-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return at
		}
	}
}

// valueEnd returns the position after the value that begins at start.
func valueEnd(text string, start int) int {
	depth := 0
	for at := start; at < len(text); at++ {
		switch text[at] {
		case '"':
			at = stringEnd(text, at) - 1
		case '{', '[':
			depth++
		case '}', ']':
			if depth == 0 {
				return at
			}
			depth--
		case ',':
			if depth == 0 {
				return at
			}
		}
	}
	return len(text)
}
