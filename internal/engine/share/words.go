package share

import (
	"maps"
	"math"
	"strconv"

	"github.com/open-policy-agent/opa/v1/ast"
)

// longestArray bounds the arrays of a shared evaluation. Their positions are words, since Rego makes them without a call.
const longestArray = 64

// Words are the values that are never variables: all that a policy could come up with by itself, and what is
// likely to repeat, such as a reason. The set only grows.
type Words struct {
	texts   map[string]bool
	numbers map[int64]bool
}

// NewWords starts with the constants of the compiled modules.
func NewWords(modules map[string]*ast.Module) *Words {
	w := &Words{texts: map[string]bool{}, numbers: map[int64]bool{}}
	for _, name := range []string{"", "array", "boolean", "null", "number", "object", "set", "string"} {
		w.texts[name] = true // type_name gives these.
	}
	for _, module := range modules {
		ast.WalkTerms(module, func(term *ast.Term) bool {
			w.add(term.Value, func(variable) {})
			return false
		})
	}
	return w
}

// Clone gives a worker a set of its own to add to.
func (w *Words) Clone() *Words { return &Words{maps.Clone(w.texts), maps.Clone(w.numbers)} }

// HasText is true of a known text, and of any in CamelCase.
func (w *Words) HasText(text string) bool {
	letters, capitals := spelling(text)
	return letters && capitals || w.texts[text]
}

func spelling(text string) (onlyLetters, capitals bool) {
	for i := range len(text) {
		if lower := text[i] | 0x20; lower < 'a' || lower > 'z' {
			return false, false
		}
		capitals = capitals || text[i] < 'a'
	}
	return true, capitals
}

func (w *Words) hasNumber(n int64) bool { return n >= 0 && n <= longestArray || w.numbers[n] }

// add makes a scalar a word, or an array's positions, and reports each that was none before.
func (w *Words) add(value ast.Value, added func(variable)) {
	addNumber := func(n int64) {
		if !w.hasNumber(n) {
			w.numbers[n] = true
			added(variable{text: strconv.FormatInt(n, 10), isNumber: true})
		}
	}
	switch value := value.(type) {
	case ast.String:
		if !w.HasText(string(value)) {
			w.texts[string(value)] = true
			added(variable{text: string(value)})
		}
	case ast.Number:
		if n, whole := integer(value); whole {
			addNumber(n)
		} else if f, _ := value.Float64(); f == math.Trunc(f) {
			addNumber(int64(f)) // 100.0 equals 100.
		}
	case *ast.Array:
		for position := longestArray; position < value.Len(); position++ {
			addNumber(int64(position))
		}
	}
}

// integer reads a number that is written as a plain integer. No other is ever a variable.
func integer(number ast.Number) (int64, bool) {
	n, err := strconv.ParseInt(string(number), 10, 64)
	return n, err == nil && number != "-0"
}
