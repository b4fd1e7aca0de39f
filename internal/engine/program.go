package engine

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
)

// The rules of the policy contract.
const (
	ruleFindings   = "findings"
	ruleNotes      = "notes"
	ruleRequires   = "requires"
	ruleEdges      = "edges"
	ruleSuperseded = "superseded"
	rulePolarity   = "polarity"
	// These are read from checks only, since a released policy may use the names for rules of its own.
	ruleStandsAlone = "stands_alone"
	ruleDeployed    = "deployed"
)

// store is empty: policies reach other objects through functions.
var store = sync.OnceValue(inmem.New)

// program is one compiled policy.
type program struct {
	module *catalog.Module
	// broken is set in place of everything below if the policy did not compile.
	broken      *health.Problem
	compiler    *unit
	lines       map[string]int
	imported    bool
	needsObject bool
	// verdict runs for every object, relations only where something is wrong, and the others on request.
	verdict, relations, edges, polarity *query
}

// query asks for some of a policy's rules at once. It is nil if the policy has none of them.
type query struct {
	rules    []string
	prepared func() (rego.PreparedEvalQuery, error)
}

func newProgram(module *catalog.Module, set *moduleSet, compiler *unit) *program {
	info := set.info(module.Package)
	p := &program{
		module: module, compiler: compiler, lines: map[string]int{}, imported: info.imported,
		needsObject: set.usesWith || set.needsObject(module.Package, map[string]bool{}),
	}
	for _, parsed := range info.modules {
		for _, rule := range parsed.Rules {
			if name := rule.Head.Ref()[0].String(); p.lines[name] == 0 {
				p.lines[name] = rule.Location.Row
			}
		}
	}
	p.verdict = p.newQuery(ruleFindings, ruleNotes, ruleRequires)
	p.relations = p.newQuery(ruleEdges, ruleSuperseded)
	if metadata, err := module.Metadata(); err == nil && len(metadata.Checks) > 0 {
		p.relations = p.newQuery(ruleEdges, ruleSuperseded, ruleStandsAlone, ruleDeployed)
	}
	p.edges = p.newQuery(ruleEdges)
	p.polarity = p.newQuery(rulePolarity)
	return p
}

func (p *program) newQuery(rules ...string) *query {
	q := &query{}
	var parts []string
	for _, rule := range rules {
		if p.lines[rule] > 0 {
			q.rules = append(q.rules, rule)
			// The comprehension keeps one undefined rule from hiding the others.
			parts = append(parts, fmt.Sprintf("[value | value = data.%s.%s]", p.module.Package, rule))
		}
	}
	if len(parts) == 0 {
		return nil
	}
	q.prepared = p.prepare("[" + strings.Join(parts, ", ") + "]")
	return q
}

func (p *program) prepare(text string) func() (rego.PreparedEvalQuery, error) {
	return sync.OnceValues(func() (rego.PreparedEvalQuery, error) {
		options := []func(*rego.Rego){
			rego.Query(text), rego.Compiler(p.compiler.Compiler), rego.Store(store()), rego.Capabilities(capabilities()),
			watchBuiltins(),
			rego.GenerateJSON(func(term *ast.Term, _ *rego.EvalContext) (any, error) { return term, nil }),
		}
		for i := range functions() {
			options = append(options, functions()[i].option())
		}
		return rego.New(options...).PrepareForEval(context.Background())
	})
}

// problem points at the first definition of a rule.
func (p *program) problem(rule, message string) health.Problem {
	return health.Problem{
		Type:    health.PolicyError,
		Source:  health.Source{File: p.module.File, Line: max(p.lines[rule], 1)},
		Message: message,
	}
}
