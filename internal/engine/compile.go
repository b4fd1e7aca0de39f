package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/engine/share"
	"github.com/condcheck/condcheck/internal/health"
)

// programs holds what has been compiled so far.
type programs struct {
	source   *catalog.Catalog
	compiled map[*catalog.Module]*program
	strict   bool
}

// unit is a set of modules that were compiled together.
type unit struct {
	*ast.Compiler
	words *share.Words
}

func newPrograms(source *catalog.Catalog) *programs {
	return &programs{source: source, compiled: map[*catalog.Module]*program{}}
}

func (p *programs) compileUser() error {
	if len(p.source.User) == 0 {
		return nil
	}
	if err := p.compile(p.source.User); err != nil {
		return err
	}
	claims := map[string]bool{}
	var problems []error
	for _, module := range p.source.User {
		metadata, err := module.Metadata()
		if err != nil {
			return err
		}
		program := p.compiled[module]
		claims[module.Package] = claims[module.Package] || len(metadata.Kinds)+len(metadata.Checks) > 0
		switch {
		case len(metadata.Kinds) > 0 && program.lines[ruleFindings] == 0:
			problems = append(problems, program.problem(ruleFindings, "the policy claims kinds but has no `findings` rule"))
		case len(metadata.Checks) > 0 && program.verdict == nil && program.relations == nil:
			problems = append(problems, program.problem(ruleFindings,
				"the check has none of the rules `findings`, `notes`, `requires`, `edges` and `superseded`"))
		}
	}
	for _, module := range p.source.User {
		program := p.compiled[module]
		library := program.imported || p.source.Package(module.Package, false) != nil
		if !claims[module.Package] && program.lines[ruleFindings] > 0 && !library {
			problems = append(problems, program.problem(ruleFindings,
				"the policy has findings but claims no kinds: list them under custom.kinds or custom.checks in a METADATA block above `package`"))
		}
	}
	return errors.Join(problems...)
}

// compileBuiltin takes the modules together, so that their libraries are compiled once.
// Should that fail, it takes one at a time, and only the objects of the broken one go unjudged.
func (p *programs) compileBuiltin(modules []*catalog.Module) {
	modules = slices.DeleteFunc(modules, func(m *catalog.Module) bool { return p.compiled[m] != nil })
	if len(modules) == 0 || p.compile(modules) == nil {
		return
	}
	for _, module := range modules {
		if err := p.compile([]*catalog.Module{module}); err != nil {
			p.compiled[module] = &program{module: module, broken: asProblem(err, module)}
		}
	}
}

// CheckStrictly compiles every built-in module in OPA's strict mode.
func CheckStrictly(source *catalog.Catalog) error {
	p := newPrograms(source)
	p.strict = true
	return p.compile(source.Builtin)
}

// onlyChecking are the compiler's stages that change nothing, and take a quarter of its time.
// Built-in modules need not pass them in every run, since a test calls CheckStrictly.
var onlyChecking = []ast.StageID{
	ast.StageCheckTypes, ast.StageCheckRecursion, ast.StageCheckRuleConflicts, ast.StageCheckUndefinedFuncs, ast.StageCheckSafetyRuleHeads,
}

// compile takes built-in modules or the user's, never both: a user's package cannot change or break a built-in one.
func (p *programs) compile(roots []*catalog.Module) error {
	set, err := parseWithImports(p.source, roots)
	if err != nil {
		return err
	}
	compiler := ast.NewCompiler().WithCapabilities(capabilities()).WithEnablePrintStatements(true).WithStrict(p.strict)
	if !set.usesWith {
		compiler = share.Instrument(compiler)
	}
	if roots[0].Builtin && !p.strict {
		compiler = compiler.WithSkipStages(onlyChecking...)
	}
	if compiler.Compile(set.modules); compiler.Failed() {
		return compileProblems(compiler.Errors)
	}
	compiled := &unit{compiler, share.NewWords(compiler.Modules)}
	for _, module := range roots {
		p.compiled[module] = newProgram(module, set, compiled)
	}
	return nil
}

func compileProblems(list ast.Errors) error {
	problems := make([]error, len(list))
	for i, failure := range list {
		problem := health.Problem{Type: health.PolicyError, Message: failure.Message}
		if failure.Location != nil {
			problem.Source = health.Source{File: failure.Location.File, Line: failure.Location.Row}
		}
		if name, found := strings.CutPrefix(failure.Message, "undefined function "); found && ast.BuiltinMap[name] != nil {
			problem.Message = fmt.Sprintf("%s is forbidden: policies cannot use the network, files, the environment, "+
				"the clock or randomness (input.now is the snapshot's time)", name)
		}
		if detail, ok := failure.Details.(*ast.RefErrInvalidDetail); ok && slices.Contains(detail.OneOf, keyAPIVersion.Value) {
			problem.Message += "; a look-up gives only a reference: read its fields as in other.text(ref, \"status.phase\")"
		}
		problems[i] = problem
	}
	return errors.Join(problems...)
}

// asProblem gives an error a place: its own if it has one, else the policy's file.
func asProblem(err error, module *catalog.Module) *health.Problem {
	if problem, ok := errors.AsType[health.Problem](err); ok {
		return &problem
	}
	return &health.Problem{Type: health.PolicyError, Source: health.Source{File: module.File, Line: 1}, Message: err.Error()}
}
