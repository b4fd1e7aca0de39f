package engine

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/condcheck/condcheck/internal/engine/share"
	"github.com/condcheck/condcheck/internal/snapshot"
)

var standardPlace = decodePath(pathConditions)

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
	get := func(e *evaluator, from *view, name, _ *ast.Term) share.Answer {
		if condition := e.standardCondition(from, text(name)); condition != nil {
			return e.finish(e.scratch.condition(condition, standardPlace, from.object))
		}
		return share.Answer{}
	}
	all := func(e *evaluator, from *view, path, _ *ast.Term) share.Answer {
		conditions := e.conditionsAt(from, path)
		byType, place := e.scratch.raw("{"), decodePath(path)
		for i := range conditions {
			byType = byType.key(conditions[i].Type).condition(&conditions[i], place, from.object)
		}
		return e.finish(byType.raw("}"))
	}
	return slices.Concat([]function{is, place},
		declareReader("condition.get", "other.condition", typeObject, []types.Type{types.S}, get),
		declareReader("condition.all", "other.conditions", typeObject, []types.Type{typePath}, all))
}

func (e *evaluator) standardCondition(from *view, name string) *snapshot.Condition {
	conditions := e.conditionsAt(from, pathConditions)
	for i := range conditions {
		if conditions[i].Type == name {
			return &conditions[i]
		}
	}
	return nil
}

// conditionsAt reads the usual list once for each object. Any other is valid until the next call.
func (e *evaluator) conditionsAt(from *view, path *ast.Term) []snapshot.Condition {
	if !path.Equal(pathConditions) {
		e.spareConditions = e.conditions(from, path, e.spareConditions)
		return e.spareConditions
	}
	if !from.conditionsRead {
		from.conditions = e.conditions(from, path, from.conditions)
		// What is malformed must be found again if a recall is given up.
		from.conditionsRead = e.unreadable == nil
	}
	return from.conditions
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

func (j jsonText) condition(c *snapshot.Condition, list []string, object *snapshot.Object) jsonText {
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
	explanation := cmp.Or(c.Message, prose)
	if explanation == "" {
		explanation = c.Type + " is " + cmp.Or(c.Status, "without a status")
	}
	j = j.raw(`{"type":`).quoted(c.Type).raw(`,"status":`).quoted(c.Status).raw(`,"reason":`).quoted(c.Reason).
		raw(`,"message":`).quoted(c.Message).raw(`,"code":`).quoted(code).raw(`,"text":`).quoted(explanation).
		raw(`,"since":`).quoted(c.Since).raw(`,"path":[`)
	for _, step := range list {
		j = j.quoted(step).raw(",")
	}
	j = j.integer(c.Position).raw("]")
	stale := false
	for key, value := range c.Raw.Fields() {
		switch key {
		case "type", "status", "reason", "message", "code", "text", "since", "path", "stale":
		case "observedGeneration":
			if observed, ok := asNumber(value); ok {
				generation := value.Result().Int()
				stale = generation > 0 && generation < object.Generation
				j = j.key(key).raw(text(observed))
			}
		default:
			j = j.key(key).raw(string(value))
		}
	}
	return j.key("stale").raw(strconv.FormatBool(stale)).raw("}")
}
