package engine

import (
	"cmp"
	"errors"
	"fmt"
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

// output is what a query yielded, decoded. Targets stay terms, since their meaning depends on the object.
type output struct {
	findings   []health.Finding
	notes      []health.Note
	requires   []statedRequirement
	edges      []statedEdge
	superseded *Supersession
	polarity   map[string]health.Polarity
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

// outputCache spares the schema check for a result that has been seen: most healthy objects yield the same one.
type outputCache map[outputKey]cachedOutput

type outputKey struct {
	query *query
	hash  int
}

type cachedOutput struct {
	term   *ast.Term
	output *output
}

var resultSchema = sync.OnceValue(func() *jsonschema.Schema {
	return jsonschema.MustCompileString("condcheck:///policy-result.schema.json", schemas.PolicyResult)
})

// decode takes an array that holds, for each of the query's rules, an array of its value or of nothing.
func (c outputCache) decode(p *program, q *query, term *ast.Term) (*output, *health.Problem) {
	key := outputKey{q, term.Hash()}
	if cached, found := c[key]; found && cached.term.Equal(term) {
		return cached.output, nil
	}
	decoded := &output{}
	for i, values := range items(term) {
		for _, value := range items(values) {
			if err := validate(q.rules[i], value); err != nil {
				problem := p.problem(q.rules[i], "malformed result: "+err.Error())
				return nil, &problem
			}
			decoded.set(q.rules[i], value)
		}
	}
	const capacity = 1024
	if len(c) == capacity {
		clear(c)
	}
	c[key] = cachedOutput{term, decoded}
	return decoded, nil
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

func (o *output) set(rule string, value *ast.Term) {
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

// decodeFindings orders findings by what they say and never by where they stand, so that the order of conditions
// cannot matter. Beside an unhealthy finding, healthy ones say nothing and are dropped, as are repeats.
func decodeFindings(value *ast.Term) []health.Finding {
	type ranked struct {
		health.Finding
		rank int
	}
	var all []ranked
	for _, term := range items(value) {
		status := health.Status(textAt(term, keyStatus))
		finding := health.Finding{
			Status:   status,
			Reason:   cmp.Or(toCode(textAt(term, keyReason)), string(status)),
			Message:  strings.TrimSpace(textAt(term, keyMessage)),
			Path:     decodePath(term.Get(keyPath)),
			Terminal: flagAt(term, keyTerminal) && status == health.Degraded,
			Impact:   health.Impact(textAt(term, keyImpact)),
		}
		if since, ok := document.ParseTime(textAt(term, keySince)); ok && since.Unix() > 0 {
			finding.Since = since.Truncate(time.Second)
		}
		if bound := textAt(term, keyStuckAfter); bound != "" {
			finding.StuckAfter, _ = time.ParseDuration(bound) // The schema has checked the form.
		}
		all = append(all, ranked{finding, integerAt(term, keyRank)})
	}
	terminal := func(r ranked) int {
		if r.Terminal {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(all, func(a, b ranked) int {
		return cmp.Or(b.Status.Severity()-a.Status.Severity(), terminal(b)-terminal(a), b.rank-a.rank,
			b.Impact.Severity()-a.Impact.Severity(), cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Message, b.Message))
	})
	var findings []health.Finding
	for _, next := range all {
		repeat := slices.ContainsFunc(findings, func(f health.Finding) bool {
			return f.Status == next.Status && f.Message == next.Message && (f.Message != "" || f.Reason == next.Reason)
		})
		if !repeat && (len(findings) == 0 || next.Status.WorseThan(health.Healthy)) {
			findings = append(findings, next.Finding)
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
