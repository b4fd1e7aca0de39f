package engine

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/condcheck/condcheck/internal/snapshot"
)

func conditionFunctions() []function {
	is := declare("condition.is", types.B, []types.Type{types.S, types.S}, func(e *evaluator, args []*ast.Term) (*ast.Term, error) {
		condition := e.standardCondition(&e.subject, text(args[0]))
		return ast.InternedTerm(condition != nil && condition.Status == text(args[1])), nil
	})
	place := declare("condition.path", types.S, []types.Type{types.S}, func(e *evaluator, args []*ast.Term) (*ast.Term, error) {
		if condition := e.standardCondition(&e.subject, text(args[0])); condition != nil {
			return ast.StringTerm("status.conditions." + strconv.Itoa(condition.Position)), nil
		}
		return nil, nil
	})
	get := func(e *evaluator, from *view, name, _ *ast.Term) *ast.Term {
		if condition := e.standardCondition(from, text(name)); condition != nil {
			return conditionTerm(condition, pathConditions, from.object)
		}
		return nil
	}
	all := func(e *evaluator, from *view, path, _ *ast.Term) *ast.Term {
		conditions := e.conditions(from, path, nil)
		byType := make([][2]*ast.Term, len(conditions))
		for i := range conditions {
			byType[i] = ast.Item(ast.StringTerm(conditions[i].Type), conditionTerm(&conditions[i], path, from.object))
		}
		return ast.ObjectTerm(byType...)
	}
	return slices.Concat([]function{is, place},
		declareReader("condition.get", "other.condition", typeObject, []types.Type{types.S}, get),
		declareReader("condition.all", "other.conditions", typeObject, []types.Type{typePath}, all))
}

func (e *evaluator) standardCondition(from *view, name string) *snapshot.Condition {
	if !from.conditionsRead {
		from.conditions, from.conditionsRead = e.conditions(from, pathConditions, from.conditions), true
	}
	for i := range from.conditions {
		if from.conditions[i].Type == name {
			return &from.conditions[i]
		}
	}
	return nil
}

func (e *evaluator) conditions(from *view, path *ast.Term, spare []snapshot.Condition) []snapshot.Condition {
	list := e.read(from, path)
	conditions, wellFormed := snapshot.ReadConditions(list, spare)
	if !list.IsList() || !wellFormed {
		e.mistyped(from, decodePath(path), list, "a list of conditions")
	}
	for _, condition := range conditions {
		if key := condition.Malformed; key != "" {
			wanted := "text"
			if key == "observedGeneration" {
				wanted = "a number"
			}
			e.mistyped(from, append(decodePath(path), strconv.Itoa(condition.Position), key), condition.Raw.Get(key), wanted)
		}
	}
	return conditions
}

func conditionTerm(c *snapshot.Condition, list *ast.Term, object *snapshot.Object) *ast.Term {
	code, prose := c.Reason, ""
	if !isCode(code) {
		prose = code
		switch c.Status {
		case "True":
			code = c.Type
		case "False":
			code = "Not" + c.Type
		default:
			code = c.Type + "Unknown"
		}
	}
	var path []*ast.Term
	for _, step := range decodePath(list) {
		path = append(path, ast.StringTerm(step))
	}
	explanation := cmp.Or(c.Message, prose)
	if explanation == "" {
		explanation = c.Type + " is " + cmp.Or(c.Status, "without a status")
	}
	stale := false
	pairs := append(make([][2]*ast.Term, 0, 12),
		ast.Item(keyType, ast.StringTerm(c.Type)), ast.Item(keyStatus, ast.StringTerm(c.Status)),
		ast.Item(keyReason, ast.StringTerm(c.Reason)), ast.Item(keyMessage, ast.StringTerm(c.Message)),
		ast.Item(keyCode, ast.StringTerm(code)), ast.Item(keyText, ast.StringTerm(explanation)),
		ast.Item(keySince, ast.StringTerm(c.Since)),
		ast.Item(keyPath, ast.ArrayTerm(append(path, ast.InternedTerm(c.Position))...)))
	for key, value := range c.Raw.Fields() {
		switch key {
		case "type", "status", "reason", "message", "code", "text", "since", "path", "stale":
		case "observedGeneration":
			if observed, ok := asNumber(value); ok {
				generation := value.Result().Int()
				stale = generation > 0 && generation < object.Generation
				pairs = append(pairs, ast.Item(ast.StringTerm(key), observed))
			}
		default:
			if !value.IsNull() {
				pairs = append(pairs, ast.Item(ast.StringTerm(key), toTerm(value)))
			}
		}
	}
	return ast.ObjectTerm(append(pairs, ast.Item(keyStale, ast.InternedTerm(stale)))...)
}
