package engine

import (
	"encoding/json"
	"iter"
	"strconv"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/document"
)

// The keys of the objects that pass between Go and Rego.
var (
	keyAPIGroup       = ast.StringTerm("apiGroup")
	keyAPIVersion     = ast.StringTerm("apiVersion")
	keyContainer      = ast.StringTerm("container")
	keyCount          = ast.StringTerm("count")
	keyFirst          = ast.StringTerm("first")
	keyGeneration     = ast.StringTerm("generation")
	keyGroup          = ast.StringTerm("group")
	keyHas            = ast.StringTerm("has")
	keyID             = ast.StringTerm("id")
	keyIfOwnerHealthy = ast.StringTerm("if_owner_healthy")
	keyImpact         = ast.StringTerm("impact")
	keyKind           = ast.StringTerm("kind")
	keyLabel          = ast.StringTerm("label")
	keyLabels         = ast.StringTerm("labels")
	keyLabelsAt       = ast.StringTerm("labels_at")
	keyLast           = ast.StringTerm("last")
	keyNewest         = ast.StringTerm("newest")
	keyLimit          = ast.StringTerm("limit")
	keyLines          = ast.StringTerm("lines")
	keyMessage        = ast.StringTerm("message")
	keyName           = ast.StringTerm("name")
	keyNamespace      = ast.StringTerm("namespace")
	keyNoLogs         = ast.StringTerm("no_logs")
	keyNow            = ast.StringTerm("now")
	keyObject         = ast.StringTerm("object")
	keyParams         = ast.StringTerm("params")
	keyPath           = ast.StringTerm("path")
	keyPrevious       = ast.StringTerm("previous")
	keyReason         = ast.StringTerm("reason")
	keySelector       = ast.StringTerm("selector")
	keyStatus         = ast.StringTerm("status")
	keyStuckAfter     = ast.StringTerm("stuck_after")
	keyTo             = ast.StringTerm("to")
	keyType           = ast.StringTerm("type")
	keyUnlessFailed   = ast.StringTerm("unless_failed")
	keyWhere          = ast.StringTerm("where")

	pathConditions = ast.StringTerm("status.conditions")
	pathGeneration = ast.StringTerm("metadata.generation")
)

// toTerm expands JSON for a policy. Null members are left out, since Kubernetes treats them as absent.
func toTerm(value document.Value) *ast.Term {
	switch {
	case value.IsString():
		return ast.StringTerm(value.Text())
	case value.IsNumber():
		number, _ := asNumber(value)
		return number
	case value.IsBool():
		return ast.InternedTerm(value == "true")
	case value.IsList():
		var elements []*ast.Term
		for element := range value.Elements() {
			elements = append(elements, toTerm(element))
		}
		return ast.ArrayTerm(elements...)
	case value.IsMap():
		var pairs [][2]*ast.Term
		for key, member := range value.Fields() {
			if !member.IsNull() {
				pairs = append(pairs, ast.Item(ast.StringTerm(key), toTerm(member)))
			}
		}
		return ast.ObjectTerm(pairs...)
	default:
		return ast.NullTerm()
	}
}

func integerTerm(n int64) *ast.Term {
	const interned = 512
	if n >= 0 && n < interned {
		return ast.InternedTerm(int(n))
	}
	return ast.NumberTerm(json.Number(strconv.FormatInt(n, 10)))
}

// items returns the elements of an array or a set, and nothing for any other term.
func items(term *ast.Term) []*ast.Term {
	if term == nil {
		return nil
	}
	switch collection := term.Value.(type) {
	case ast.Set:
		return collection.Slice()
	case *ast.Array:
		elements := make([]*ast.Term, collection.Len())
		for i := range elements {
			elements[i] = collection.Elem(i)
		}
		return elements
	default:
		return nil
	}
}

// members ranges over an object, and over nothing for any other term.
func members(term *ast.Term) iter.Seq2[string, *ast.Term] {
	return func(yield func(string, *ast.Term) bool) {
		if object, ok := asObject(term); ok {
			object.Until(func(key, value *ast.Term) bool { return !yield(text(key), value) })
		}
	}
}

func asObject(term *ast.Term) (ast.Object, bool) {
	if term == nil {
		return nil, false
	}
	object, ok := term.Value.(ast.Object)
	return object, ok
}

// text returns a scalar as it is written, and "" for any other term.
func text(term *ast.Term) string {
	if term == nil {
		return ""
	}
	switch scalar := term.Value.(type) {
	case ast.String:
		return string(scalar)
	case ast.Number, ast.Boolean:
		return scalar.String()
	default:
		return ""
	}
}

func member(term, key *ast.Term) *ast.Term {
	if object, ok := asObject(term); ok {
		return object.Get(key)
	}
	return nil
}

func textAt(term, key *ast.Term) string { return text(member(term, key)) }

func flagAt(term, key *ast.Term) bool { return textAt(term, key) == "true" }

func integerAt(term, key *ast.Term) int { return integer(textAt(term, key)) }

func integer(written string) int {
	if written == "" {
		return 0
	}
	n, _ := strconv.Atoi(written)
	return n
}
