package engine

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/engine/share"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/schemas"
)

// yield is what one query gave, decoded. Targets stay terms, since their meaning depends on the object.
type yield struct {
	findings    []health.Finding
	notes       []health.Note
	requires    []statedRequirement
	edges       []statedEdge
	superseded  *Supersession
	polarity    map[string]health.Polarity
	standsAlone bool
	deployed    document.Value
}

type statedRequirement struct {
	target  *ast.Term
	message string
	path    []string
}

type statedEdge struct {
	to     *ast.Term
	blocks bool
	blame  *health.Note
}

var resultSchema = sync.OnceValue(func() *jsonschema.Schema {
	return jsonschema.MustCompileString("condcheck:///policy-result.schema.json", schemas.PolicyResult)
})

// values ranges over a query's result: an array that holds, for each of its rules, an array of the value or of nothing.
func (q *query) values(result share.Result) iter.Seq2[string, share.Result] {
	return func(visit func(string, share.Result) bool) {
		rules := q.rules
		for found := range result.Items() {
			for value := range found.Items() {
				if !visit(rules[0], value) {
					return
				}
			}
			rules = rules[1:]
		}
	}
}

func (q *query) decode(result share.Result) *yield {
	decoded := &yield{}
	for rule, value := range q.values(result) {
		if rule == ruleFindings {
			decoded.findings = decodeFindings(value)
		} else {
			decoded.set(rule, value.Term())
		}
	}
	return decoded
}

func (p *program) validate(q *query, result *ast.Term) *health.Problem {
	for rule, value := range q.values(share.Evaluated(result)) {
		if err := validate(rule, value.Term()); err != nil {
			return new(p.problem(rule, "malformed result: "+err.Error()))
		}
	}
	return nil
}

func validate(rule string, value *ast.Term) error {
	plain, err := ast.JSON(value.Value)
	if err != nil {
		return err
	}
	err = resultSchema().Properties[rule].Validate(plain)
	if failure, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		for len(failure.Causes) > 0 {
			failure = slices.MinFunc(failure.Causes, func(a, b *jsonschema.ValidationError) int {
				return cmp.Or(cmp.Compare(a.InstanceLocation, b.InstanceLocation), cmp.Compare(a.KeywordLocation, b.KeywordLocation))
			})
		}
		return fmt.Errorf("%s%s: %s", rule, failure.InstanceLocation, failure.Message)
	}
	return err
}

func (o *yield) set(rule string, value *ast.Term) {
	switch rule {
	case ruleNotes:
		for _, note := range items(value) {
			o.notes = append(o.notes, decodeNote(note))
		}
	case ruleRequires:
		for _, target := range items(value) {
			o.requires = append(o.requires, statedRequirement{target, shownAt(target, keyMessage), decodePath(target.Get(keyPath))})
		}
	case ruleEdges:
		for _, edge := range items(value) {
			stated := statedEdge{to: edge.Get(keyTo), blocks: textAt(edge, keyType) == "blocks"}
			if edge.Get(keyReason) != nil {
				stated.blame = new(decodeNote(edge))
			}
			o.edges = append(o.edges, stated)
		}
	case ruleSuperseded:
		o.superseded = &Supersession{
			Label: textAt(value, keyLabel), UnlessFailed: flagAt(value, keyUnlessFailed), IfOwnerHealthy: flagAt(value, keyIfOwnerHealthy),
		}
	case ruleStandsAlone:
		o.standsAlone = text(value) == "true"
	case ruleDeployed:
		plain, _ := ast.JSON(value.Value) // The check against the schema has done the same.
		encoded, _ := json.Marshal(plain)
		o.deployed = document.Value(encoded)
	case rulePolarity:
		o.polarity = map[string]health.Polarity{}
		for name, polarity := range members(value) {
			o.polarity[name] = health.Polarity(text(polarity))
		}
	}
}

func decodeNote(note *ast.Term) health.Note {
	return health.Note{Reason: toCode(textAt(note, keyReason)), Message: shownAt(note, keyMessage), Path: decodePath(note.Get(keyPath))}
}

func decodePath(term *ast.Term) []string {
	if term == nil {
		return nil
	}
	if dotted, ok := term.Value.(ast.String); ok {
		if dotted == "" {
			return nil
		}
		return strings.Split(string(dotted), ".")
	}
	return appendSteps(nil, term)
}

func appendSteps(path []string, term *ast.Term) []string {
	if steps, ok := term.Value.(*ast.Array); ok {
		path = slices.Grow(path, steps.Len())
		for i := range steps.Len() {
			path = append(path, text(steps.Elem(i)))
		}
	}
	return path
}

// shownAt reads text that reports will show. It may quote anything in the object, its Events or its logs.
func shownAt(term, key *ast.Term) string { return mask.Text(textAt(term, key)) }
