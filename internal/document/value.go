package document

import (
	"iter"
	"strconv"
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

// IsBool reports whether the value is true or false.
func (v Value) IsBool() bool { return v == "true" || v == "false" }

// IsNumber reports whether the value is a JSON number.
func (v Value) IsNumber() bool { return v != "" && (v[0] == '-' || v[0] >= '0' && v[0] <= '9') }

// IsCollection reports whether the value is a map or a list.
func (v Value) IsCollection() bool { return v.IsMap() || v.IsList() }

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
	case v.IsNull(), v.IsCollection():
		return ""
	default:
		return string(v)
	}
}

// Plain is Text, but with a number in its shortest decimal form, so that 2.0 reads as 2.
func (v Value) Plain() string {
	if v.IsNumber() {
		return v.Result().String()
	}
	return v.Text()
}

// Result gives the value in gjson's form, which converts numbers.
func (v Value) Result() gjson.Result { return gjson.Parse(string(v)) }

// Get returns the value at path. Keys are literal, and list positions are in decimal.
func (v Value) Get(path ...string) Value {
	for _, step := range path {
		v = v.child(step)
	}
	return v
}

func (v Value) child(step string) Value {
	if v.IsList() {
		position, err := strconv.Atoi(step)
		for element := range v.Elements() {
			if position--; position == -1 && err == nil {
				return element
			}
		}
	}
	for key, child := range v.Fields() {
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
			key, start := v.keyAt(at)
			end := valueEnd(string(v), start)
			if !yield(key, v[start:end]) {
				return
			}
			at = end + 1
		}
	}
}

// ScalarEnd gives the position after the string or number that begins here.
func (v Value) ScalarEnd(at int) int { return valueEnd(string(v), at) }

// keyAt reads the key of the entry that begins here, and returns the position of its value.
func (v Value) keyAt(at int) (key string, value int) {
	colon, escaped := stringEnd(string(v), at)
	if escaped {
		return v[at:colon].Text(), colon + 1
	}
	return string(v[at+1 : colon-1]), colon + 1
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

// Each visits every value, other than null, at a path in which "*" stands for any item of a list.
func (v Value) Each(path []string, visit func(Value)) {
	switch {
	case v.IsNull():
	case len(path) == 0:
		visit(v)
	case path[0] == "*":
		for _, child := range v.children() {
			child.Each(path[1:], visit)
		}
	default:
		v.child(path[0]).Each(path[1:], visit)
	}
}

// TimeFields yields the map entries, at any depth, whose values are strings that begin like a date.
func (v Value) TimeFields() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		text := string(v)
		for colon := nextDate(text, 0); colon >= 0; {
			end, _ := stringEnd(text, colon+1)
			if end-colon > len(`"2006-01-02"`) && !yield(v[stringStart(text, colon):colon].Text(), v[colon+1:end]) {
				return
			}
			colon = nextDate(text, end)
		}
	}
}

// count gives the number of values in v, itself included.
func (v Value) count() int {
	values := 1
	for at := 0; at < len(v); at++ {
		switch v[at] {
		case '"':
			at = valueEnd(string(v), at) - 1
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
