package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/rego"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
)

// programs holds what has been compiled so far.
type programs struct {
	source   *catalog.Catalog
	compiled map[*catalog.Module]*program

	polarityOf       func() (rego.PreparedEvalQuery, error)
	polarityCompiler *ast.Compiler
	polarities       map[string]health.Polarity
}

func newPrograms(source *catalog.Catalog) *programs {
	return &programs{source: source, compiled: map[*catalog.Module]*program{}}
}

// capabilities allows what is repeatable and offline, and condcheck's own functions.
var capabilities = sync.OnceValue(func() *ast.Capabilities {
	allowed := ast.CapabilitiesForThisVersion()
	allowed.Builtins = slices.DeleteFunc(allowed.Builtins, forbidden)
	for _, function := range functions() {
		allowed.Builtins = append(allowed.Builtins, &ast.Builtin{Name: function.Name, Decl: function.Decl})
	}
	allowed.AllowNet = []string{} // Nil would allow every host.
	return allowed
})

// forbidden adds the built-ins that read the wall clock without being marked for it.
func forbidden(builtin *ast.Builtin) bool {
	return builtin.Nondeterministic || strings.HasPrefix(builtin.Name, "crypto.x509.parse_and_verify")
}

func (p *programs) compileUser() error {
	if len(p.source.User) == 0 {
		return nil
	}
	if err := p.compile(p.source.User, userPolicies); err != nil {
		return err
	}
	var problems []error
	claims := map[string]bool{}
	for _, module := range p.source.User {
		metadata, err := module.Metadata()
		if err != nil {
			return err
		}
		claims[module.Package] = claims[module.Package] || len(metadata.Kinds) > 0
		if len(metadata.Kinds) > 0 && p.compiled[module].lines[ruleFindings] == 0 {
			problems = append(problems, *asProblem(errors.New("the policy claims kinds but has no `findings` rule"), module))
		}
	}
	for _, module := range p.source.User {
		program := p.compiled[module]
		library := program.imported || p.source.Package(module.Package, false) != nil
		if !claims[module.Package] && program.lines[ruleFindings] > 0 && !library {
			problems = append(problems, program.problem(ruleFindings,
				"the policy has findings but claims no kinds: list them under custom.kinds in a METADATA block above `package`"))
		}
	}
	return errors.Join(problems...)
}

// compileBuiltin takes the modules together, so that they are parsed side by side.
// Should that fail, it takes one at a time, and only the objects of the broken one go unjudged.
func (p *programs) compileBuiltin(modules []*catalog.Module) {
	modules = slices.DeleteFunc(modules, func(m *catalog.Module) bool { return p.compiled[m] != nil })
	if len(modules) == 0 || p.compile(modules, builtinPolicies) == nil {
		return
	}
	for _, module := range modules {
		if err := p.compile([]*catalog.Module{module}, builtinPolicies); err != nil {
			p.compiled[module] = &program{module: module, broken: asProblem(err, module)}
		}
	}
}

// CheckStrictly compiles every built-in module in OPA's strict mode, with all of its checks.
func CheckStrictly(source *catalog.Catalog) error {
	return newPrograms(source).compile(source.Builtin, builtinPoliciesStrictly)
}

// compileMode says whose policies are compiled, and how thoroughly.
type compileMode int

const (
	// userPolicies go through all of OPA's stages, and a user's package hides a built-in one of the same name.
	userPolicies compileMode = iota
	// builtinPolicies take the short way of compileAlone and link.
	builtinPolicies
	builtinPoliciesStrictly
)

func (p *programs) compile(roots []*catalog.Module, mode compileMode) error {
	set, err := parseWithImports(p.source, roots, mode)
	if err != nil {
		return err
	}
	var compiler *ast.Compiler
	if mode == builtinPolicies {
		compiler = link(set.compiled)
	} else {
		compiler = ast.NewCompiler().WithCapabilities(capabilities()).WithStrict(mode == builtinPoliciesStrictly)
		compiler.Compile(set.modules)
	}
	if compiler.Failed() {
		return compileProblems(compiler.Errors)
	}
	for _, module := range roots {
		p.compiled[module] = newProgram(module, set, compiler)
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
		problems[i] = problem
	}
	return errors.Join(problems...)
}
