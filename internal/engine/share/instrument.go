package share

import (
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Watched is the function through which instrumented Rego calls a built-in. It takes the name and an array of arguments.
// A policy cannot call it, since it is unknown while the policy is checked.
const Watched = "condcheck.watched"

// The names that Watched takes beside those of built-ins.
const (
	markOrder   = "order"
	markBegin   = "begin"
	markElement = "element"
)

// blind are the built-ins that only move values or test them for equality, and so need no watching.
var blind = []*ast.Builtin{
	ast.Equality, ast.Equal, ast.NotEqual, ast.Member, ast.MemberWithKey, ast.And, ast.Or, ast.Union, ast.Intersection,
	ast.ObjectGet, ast.ObjectKeys, ast.ObjectRemove, ast.ObjectUnion, ast.ArrayReverse, ast.TypeNameBuiltin,
	ast.IsArray, ast.IsBoolean, ast.IsNull, ast.IsNumber, ast.IsObject, ast.IsSet, ast.IsString, ast.InternalPrint,
}

// Instrument adds a stage to the compiler, after all checks, that lets a Tracer see what the policies do with values.
func Instrument(compiler *ast.Compiler) *ast.Compiler {
	return compiler.WithStageAfterID(ast.StageCheckDeprecatedBuiltins, ast.CompilerStageDefinition{
		Name: "WatchBuiltins", MetricName: "compile_stage_watch_builtins",
		Stage: func(c *ast.Compiler) *ast.Error {
			sites := 0
			for _, module := range c.Modules {
				ast.WalkExprs(module, watchCall)
				ast.WalkRules(module, func(rule *ast.Rule) bool {
					watchComprehensions(rule, &sites)
					return false
				})
			}
			return nil
		},
	})
}

func watched(name string, args ...*ast.Term) []*ast.Term {
	return []*ast.Term{ast.NewTerm(watchedRef), ast.StringTerm(name), ast.ArrayTerm(args...)}
}

var watchedRef = ast.MustParseRef(Watched)

func builtinOf(expr *ast.Expr) *ast.Builtin {
	if !expr.IsCall() || expr.Operator()[0].Equal(ast.DefaultRootDocument) {
		return nil
	}
	return ast.BuiltinMap[expr.Operator().String()]
}

func watchCall(expr *ast.Expr) bool {
	if builtin := builtinOf(expr); builtin != nil && !builtin.Relation && !slices.Contains(blind, builtin) {
		operands, arity := expr.Operands(), builtin.Decl.Arity()
		expr.Terms = append(watched(builtin.Name, operands[:arity:arity]...), operands[arity:]...)
	}
	return false
}

// watchComprehensions makes each array comprehension of the rule tell its length, and the order of what it goes through.
// Nothing else in Rego depends on the order of a set or a map.
func watchComprehensions(rule *ast.Rule, sites *int) {
	outer := varsOutsideClosures(rule.Head.Args, rule.Body)
	ast.WalkClosures(rule.Body, func(closure any) bool {
		comprehension, isArray := closure.(*ast.ArrayComprehension)
		if !isArray {
			return false
		}
		*sites++
		site, bound, original := ast.InternedTerm(*sites), outer.Copy(), comprehension.Body
		var body ast.Body
		add := func(terms []*ast.Term) { body.Append(ast.NewExpr(terms).SetLocation(original[0].Location)) }
		add(watched(markBegin, site))
		for _, expr := range original {
			for _, collection := range iterated(expr, bound) {
				held := ast.VarTerm(fmt.Sprintf("__watched%d_%d__", *sites, len(body)))
				add([]*ast.Term{ast.NewTerm(ast.Equality.Ref()), held, collection})
				add(watched(markOrder, held))
			}
			body.Append(expr)
			bound.Update(varsOutsideClosures(expr))
		}
		add(watched(markElement, site))
		comprehension.Body = body
		return false
	})
}

func varsOutsideClosures(nodes ...any) ast.VarSet {
	visitor := ast.NewVarVisitor().WithParams(ast.VarVisitorParams{SkipClosures: true})
	for _, node := range nodes {
		visitor.Walk(node)
	}
	return visitor.Vars()
}

// iterated gives the collections that an expression goes through: each reference up to its first key that is not bound.
func iterated(expr *ast.Expr, bound ast.VarSet) []*ast.Term {
	var terms, collections []*ast.Term
	switch own := expr.Terms.(type) {
	case *ast.Term:
		terms = []*ast.Term{own}
	case []*ast.Term:
		terms = own[1:]
	}
	if expr.Negated {
		return nil
	}
	if builtin := builtinOf(expr); builtin != nil && builtin.Relation {
		return terms[:1]
	}
	for _, term := range terms {
		ref, _ := term.Value.(ast.Ref)
		for i := 1; i < len(ref); i++ {
			if len(ref[i].Vars().Diff(bound)) == 0 {
				continue
			}
			if i == 1 && !ast.RootDocumentNames.Contains(ref[0]) {
				collections = append(collections, ref[0])
			} else {
				collections = append(collections, ast.NewTerm(ref[:i].Copy()))
			}
			break
		}
	}
	return collections
}
