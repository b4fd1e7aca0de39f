package engine

import (
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/engine/share"
)

// impureCalls names the functions that can tell one object from another, and print, which must run for each.
var impureCalls = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{ast.InternalPrint.Name: true}
	for _, function := range functions() {
		names[function.Name] = !function.pure
	}
	return names
})

// purity tells which rules give the same result for every object.
type purity struct {
	compiler *unit
	byRule   map[*ast.Rule]bool
	// byPath holds true or false under each path that has been asked about.
	byPath table
	// values holds what the pure rules gave.
	values table
	words  *share.Words
}

func newPurity(compiler *unit) *purity {
	return &purity{compiler: compiler, byRule: map[*ast.Rule]bool{}, byPath: newTable(), values: newTable(), words: compiler.words.Clone()}
}

// holds takes a cache key: the path of a rule, or that of a function followed by its arguments.
func (p *purity) holds(key ast.Ref) bool {
	path := key
	if function, isCall := key[0].Value.(ast.Ref); isCall {
		// Other arguments rarely repeat, and 1 equals 1.0 without printing alike.
		if path = function; slices.ContainsFunc(key[1:], func(argument *ast.Term) bool { return !p.isWords(argument) }) {
			return false
		}
	}
	if known := p.byPath.find(hashKey(path), path); known != nil {
		return known.value.Equal(ast.InternedTerm(true))
	}
	if len(p.compiler.GetRulesExact(path)) == 0 {
		return false
	}
	pure := !p.anyImpure(path)
	p.byPath.put(path, ast.InternedTerm(pure))
	return pure
}

func (p *purity) isWords(term *ast.Term) bool {
	isOther := func(t *ast.Term) bool {
		text, isText := t.Value.(ast.String)
		return !isText || !p.words.HasText(string(text))
	}
	switch collection := term.Value.(type) {
	case *ast.Array:
		return !collection.Until(isOther)
	case ast.Set:
		return !collection.Until(isOther)
	default:
		return !isOther(term)
	}
}

// anyImpure looks at the rules at, above and below a path, since each can add to its value.
func (p *purity) anyImpure(path ast.Ref) bool {
	return slices.ContainsFunc(p.compiler.GetRulesDynamicWithOpts(path, ast.RulesOptions{IncludeHiddenModules: true}), p.impure)
}

// impure is true if the rule, or any that it uses, reads the input or calls one of condcheck's functions.
func (p *purity) impure(rule *ast.Rule) bool {
	if pure, known := p.byRule[rule]; known {
		return !pure
	}
	p.byRule[rule] = false // A rule that leads back to itself counts as impure.
	impure := false
	ast.WalkRefs(rule, func(ref ast.Ref) bool {
		if ref[0].Equal(ast.DefaultRootDocument) {
			impure = impure || p.anyImpure(ref)
		} else {
			impure = impure || ref[0].Equal(ast.InputRootDocument) || impureCalls()[ref.String()]
		}
		return impure
	})
	p.byRule[rule] = !impure
	return impure
}
