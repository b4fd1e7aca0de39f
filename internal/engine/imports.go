package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
)

// moduleSet is some policies with everything that they import.
type moduleSet struct {
	// modules are by file.
	modules  map[string]*ast.Module
	packages map[string]*packageInfo
	// compiled holds each module by itself, if they are built-in ones that take the short way.
	compiled []*ast.Compiler
}

type packageInfo struct {
	modules  []*ast.Module
	imports  []string
	imported bool
	// readsObject is set if a rule may read input.object, which is built only then.
	readsObject bool
}

func parseWithImports(source *catalog.Catalog, roots []*catalog.Module, mode compileMode) (*moduleSet, error) {
	set := &moduleSet{modules: map[string]*ast.Module{}, packages: map[string]*packageInfo{}}
	var problems []error
	seen := map[*catalog.Module]bool{}
	type job struct {
		module *catalog.Module
		result func() (parsedModule, error)
	}
	var queue []job
	// Each module starts to be parsed as soon as it is known to be needed.
	add := func(module *catalog.Module) {
		if !seen[module] {
			seen[module] = true
			result := parseOnce(module, mode)
			queue = append(queue, job{module, result})
			go func() { _, _ = result() }()
		}
	}
	for _, root := range roots {
		add(root)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		module := queue[0].module
		parsed, err := queue[0].result()
		if err != nil {
			problems = append(problems, err)
			continue
		}
		info := set.info(module.Package)
		set.modules[fmt.Sprint(module.Builtin, module.File)] = parsed.module
		if parsed.compiled != nil {
			set.compiled = append(set.compiled, parsed.compiled)
		}
		info.modules = append(info.modules, parsed.module)
		info.readsObject = info.readsObject || parsed.readsObject
		for _, ref := range parsed.dataRefs {
			for _, imported := range resolve(source, ref, mode == userPolicies) {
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

func (s *moduleSet) info(name string) *packageInfo {
	if s.packages[name] == nil {
		s.packages[name] = &packageInfo{}
	}
	return s.packages[name]
}

// needsObject reports whether the package, or anything that it imports, reads input.object.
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
