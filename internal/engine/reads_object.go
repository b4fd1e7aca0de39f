package engine

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// readsObject is true unless every use of input names one of inputKeys, or hands input to one of condcheck's functions.
// A module that prints counts too, since it must run for every object.
func readsObject(module *ast.Module) bool {
	reads := shadowsLookups(module)
	var visitor *ast.GenericVisitor
	handsOver := func(terms []*ast.Term) bool {
		if root, _, _ := strings.Cut(terms[0].String(), "."); !isLookup(root) {
			reads = reads || root == ast.Print.Name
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
		case ast.Call:
			return handsOver(node)
		case ast.Ref:
			if node[0].Equal(ast.InputRootDocument) {
				reads = reads || len(node) == 1 || !slices.ContainsFunc(inputKeys, node[1].Equal)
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

// refuseAdmissionPaths stops the habits of Gatekeeper and admission policies, which would be undefined here and so pass.
func refuseAdmissionPaths(module *ast.Module) error {
	var found ast.Errors
	ast.WalkRefs(module, func(ref ast.Ref) bool {
		if len(ref) > 1 && ref[0].Equal(ast.InputRootDocument) && slices.Contains([]string{"review", "request"}, text(ref[1])) {
			found = append(found, ast.NewError(ast.CompileErr, ref[0].Location,
				"there is no admission request at %s: the object is input.object, and its status input.status", ref[:2]))
		}
		return false
	})
	return compileProblems(found)
}
