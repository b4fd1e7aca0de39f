package engine

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// readsObject is true unless every use of input names another key, or hands input to one of condcheck's functions.
func readsObject(module *ast.Module) bool {
	reads := shadowsLookups(module)
	var visitor *ast.GenericVisitor
	handsOver := func(terms []*ast.Term) bool {
		if root, _, _ := strings.Cut(terms[0].String(), "."); !isLookup(root) {
			return false
		}
		for _, argument := range terms[1:] {
			if argument.String() != "input" {
				visitor.Walk(argument)
			}
		}
		return true
	}
	visitor = ast.NewGenericVisitor(func(node any) bool {
		switch node := node.(type) {
		case *ast.Expr:
			terms, isCall := node.Terms.([]*ast.Term)
			return isCall && handsOver(terms)
		case *ast.With:
			// It may copy the input, and so read all of it.
			reads = true
		case ast.Call:
			return handsOver(node)
		case ast.Ref:
			if node[0].Equal(ast.InputRootDocument) {
				reads = reads || len(node) == 1 || !node[1].IsGround() || node[1].Equal(keyObject)
			}
		}
		return reads
	})
	visitor.Walk(module)
	return reads
}

func isLookup(name string) bool { return name == "snapshot" || name == "other" }

// shadowsLookups is true if a call that looks like one of condcheck's may go to the policy's own function.
func shadowsLookups(module *ast.Module) bool {
	return slices.ContainsFunc(module.Imports, func(imported *ast.Import) bool { return isLookup(string(imported.Name())) }) ||
		slices.ContainsFunc(module.Rules, func(rule *ast.Rule) bool { return isLookup(rule.Head.Ref()[0].String()) })
}
