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
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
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
func (q *query) values(result *ast.Term) iter.Seq2[string, *ast.Term] {
	return func(visit func(string, *ast.Term) bool) {
		for i, values := range items(result) {
			if found := items(values); len(found) > 0 && !visit(q.rules[i], found[0]) {
				return
			}
		}
	}
}

func (q *query) decode(result *ast.Term) *yield {
	decoded := &yield{}
	for rule, value := range q.values(result) {
		decoded.set(rule, value)
	}
	return decoded
}

func (p *program) validate(q *query, result *ast.Term) *health.Problem {
	for rule, value := range q.values(result) {
		if err := validate(rule, value); err != nil {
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
	case ruleFindings:
		o.findings = decodeFindings(value)
	case ruleNotes:
		for _, note := range items(value) {
			o.notes = append(o.notes, decodeNote(note))
		}
	case ruleRequires:
		for _, target := range items(value) {
			o.requires = append(o.requires, statedRequirement{target, textAt(target, keyMessage), decodePath(target.Get(keyPath))})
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
	return health.Note{Reason: toCode(textAt(note, keyReason)), Message: textAt(note, keyMessage), Path: decodePath(note.Get(keyPath))}
}

// decodeFindings orders findings by what they say and never by where they stand, so that the order of conditions cannot matter.
func decodeFindings(value *ast.Term) []health.Finding {
	var all []health.Finding
	for _, term := range items(value) {
		status := health.Status(textAt(term, keyStatus))
		finding := health.Finding{
			Status:   status,
			Reason:   cmp.Or(toCode(textAt(term, keyReason)), string(status)),
			Message:  strings.TrimSpace(textAt(term, keyMessage)),
			Path:     decodePath(term.Get(keyPath)),
			Terminal: flagAt(term, keyTerminal) && status == health.Degraded,
			Impact:   health.Impact(textAt(term, keyImpact)),
			Rank:     integerAt(term, keyRank),
			Next:     textAt(term, keyNext),

			MisleadsOwner: flagAt(term, keyMisleadsOwner),
		}
		if since, ok := document.ParseTime(textAt(term, keySince)); ok && since.Unix() > 0 {
			finding.Since = since.Truncate(time.Second)
		}
		if bound := textAt(term, keyStuckAfter); bound != "" {
			finding.StuckAfter, _ = time.ParseDuration(bound) // The schema has checked the form.
		}
		all = append(all, finding)
	}
	slices.SortStableFunc(all, func(a, b health.Finding) int {
		return cmp.Or(b.Impact.Severity()-a.Impact.Severity(), cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Message, b.Message))
	})
	return decisiveFirst(all)
}

// decisiveFirst keeps the order of equals. Beside an unhealthy finding, healthy ones say nothing and are dropped, as are repeats.
func decisiveFirst(all []health.Finding) []health.Finding {
	terminal := func(f health.Finding) int {
		if f.Terminal {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(all, func(a, b health.Finding) int {
		return cmp.Or(b.Status.Severity()-a.Status.Severity(), terminal(b)-terminal(a), b.Rank-a.Rank)
	})
	var findings []health.Finding
	for _, next := range all {
		repeat := slices.ContainsFunc(findings, func(f health.Finding) bool {
			return f.Status == next.Status && f.Message == next.Message && (f.Message != "" || f.Reason == next.Reason)
		})
		if !repeat && (len(findings) == 0 || next.Status.WorseThan(health.Healthy)) {
			findings = append(findings, next)
		}
	}
	return findings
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
	var path []string
	for _, step := range items(term) {
		path = append(path, text(step))
	}
	return path
}
