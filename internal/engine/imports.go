package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
)

// moduleSet is some policies with everything that they import.
type moduleSet struct {
	// modules are by file.
	modules  map[string]*ast.Module
	packages map[string]*packageInfo
	// usesWith rules out shared evaluations: `with` may copy the input, or replace any function.
	usesWith bool
}

type packageInfo struct {
	modules  []*ast.Module
	imports  []string
	imported bool
	// readsObject is set if a rule may read the object through input, which holds it only then.
	readsObject bool
}

// parseWithImports leaves out the modules that nothing imports, which are most of the catalogue.
func parseWithImports(source *catalog.Catalog, roots []*catalog.Module) (*moduleSet, error) {
	set := &moduleSet{modules: map[string]*ast.Module{}, packages: map[string]*packageInfo{}}
	var problems []error
	var queue []*catalog.Module
	parsing := map[*catalog.Module]func() (*ast.Module, error){}
	add := func(module *catalog.Module) {
		if parsing[module] == nil {
			result := sync.OnceValues(func() (*ast.Module, error) { return parse(module) })
			queue, parsing[module] = append(queue, module), result
			go func() { _, _ = result() }()
		}
	}
	for _, root := range roots {
		add(root)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		module := queue[0]
		parsed, err := parsing[module]()
		if err != nil {
			problems = append(problems, err)
			continue
		}
		info := set.info(module.Package)
		set.modules[fmt.Sprint(module.Builtin, module.File)] = parsed
		info.modules, info.readsObject = append(info.modules, parsed), info.readsObject || readsObject(parsed)
		ast.WalkWiths(parsed, func(*ast.With) bool {
			set.usesWith = true
			return true
		})
		for _, ref := range dataRefs(parsed) {
			for _, imported := range resolve(source, ref, !roots[0].Builtin) {
				if imported.Package != module.Package {
					info.imports = append(info.imports, imported.Package)
					set.info(imported.Package).imported = true
				}
				add(imported)
			}
		}
	}
	return set, errors.Join(problems...)
}

func parse(module *catalog.Module) (*ast.Module, error) {
	parsed, err := ast.ParseModuleWithOpts(module.File, module.Text, ast.ParserOptions{Capabilities: capabilities()})
	if list, ok := errors.AsType[ast.Errors](err); ok {
		return nil, compileProblems(list)
	}
	if failure, ok := errors.AsType[*ast.Error](err); ok {
		err = errors.New(failure.Message)
	}
	if err != nil {
		return nil, *asProblem(err, module)
	}
	return parsed, refuseAdmissionPaths(parsed)
}

func (s *moduleSet) info(name string) *packageInfo {
	if s.packages[name] == nil {
		s.packages[name] = &packageInfo{}
	}
	return s.packages[name]
}

// needsObject reports whether the package, or anything that it imports, reads the object through input.
func (s *moduleSet) needsObject(name string, seen map[string]bool) bool {
	if seen[name] {
		return false
	}
	seen[name] = true
	info := s.info(name)
	return info.readsObject || slices.ContainsFunc(info.imports, func(next string) bool { return s.needsObject(next, seen) })
}

// dataRefs returns the constant start of each reference into data, as "lib.finding.at".
func dataRefs(module *ast.Module) []string {
	var refs []string
	visit := func(ref ast.Ref) bool {
		if ref[0].Equal(ast.DefaultRootDocument) {
			var parts []string
			for _, term := range ref[1:] {
				part, constant := term.Value.(ast.String)
				if !constant {
					break
				}
				parts = append(parts, string(part))
			}
			refs = append(refs, strings.Join(parts, "."))
		}
		return false
	}
	for _, imported := range module.Imports {
		ast.WalkRefs(imported.Path, visit)
	}
	for _, rule := range module.Rules {
		ast.WalkRefs(rule, visit)
	}
	return refs
}

// resolve finds the package that a reference leads into, or those below it, as for `import data.lib`.
func resolve(source *catalog.Catalog, ref string, user bool) []*catalog.Module {
	for name := ref; name != ""; name = name[:max(strings.LastIndexByte(name, '.'), 0)] {
		if modules := source.Package(name, user); modules != nil {
			return modules
		}
	}
	var below []*catalog.Module
	for _, module := range source.Builtin {
		if strings.HasPrefix(module.Package, ref+".") {
			below = append(below, source.Package(module.Package, user)...)
		}
	}
	return below
}
