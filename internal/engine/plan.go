package engine

import (
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// plan is how to judge some objects of one kind.
type plan struct {
	policy *health.Policy
	// own is nil for a kind without health.
	own    *task
	checks []*task
	// checkNames are the checks as reports know them.
	checkNames []*health.Policy
}

// task is a policy or a check, with its parameters.
type task struct {
	*program
	params *ast.Term
	// overrules is set on a check of what was applied, whose findings hold even for a superseded object.
	overrules bool
	// overran spares the other objects the wait for an endless rule.
	overran atomic.Pointer[health.Problem]
}

// variant is what two objects of one kind must agree in to have one plan.
type variant struct{ deleting, expected bool }

// Prepare compiles what the objects will need, while the caller indexes them. Judge reports any error.
// expected says that some of them may have manifests.
func (e *Engine) Prepare(objects []*snapshot.Object, expected bool) {
	deleting, modules := map[health.GroupKind]bool{}, map[*task]*catalog.Module{}
	for _, object := range objects {
		kind := object.GroupKind()
		deleting[kind] = deleting[kind] || object.Deleting
	}
	for kind := range deleting {
		if route, err := e.source.Route(kind); err == nil {
			_, _ = e.newPlan(route, variant{deleting: deleting[kind], expected: expected}, modules)
		}
	}
	e.compileBuiltin(slices.Collect(maps.Values(modules)))
}

// plan chooses each object's policy and checks, and compiles those that are not compiled yet.
func (r *run) plan() error {
	r.plans, r.Context = make([]*plan, len(r.snapshot.Objects)), map[health.GroupKind][]string{}
	modules := map[*task]*catalog.Module{}
	for _, objects := range r.snapshot.ByKind() {
		route, err := r.source.Route(objects[0].GroupKind())
		if err != nil {
			return err
		}
		r.Context[objects[0].GroupKind()], r.Notices = route.Context(), append(r.Notices, route.Replacements...)
		plans := map[variant]*plan{}
		for _, object := range objects {
			v := r.variantOf(object, route)
			if plans[v] == nil {
				if plans[v], err = r.newPlan(route, v, modules); err != nil {
					return err
				}
			}
			r.plans[object.Index] = plans[v]
		}
	}
	r.Notices = slices.Compact(r.Notices)
	r.compileBuiltin(slices.Collect(maps.Values(modules)))
	for task, module := range modules {
		task.program = r.compiled[module]
	}
	return nil
}

func (r *run) variantOf(object *snapshot.Object, route catalog.Route) variant {
	return variant{deleting: route.NoHealth && object.Deleting, expected: r.request.Manifests[object] != nil}
}

func (e *Engine) newPlan(route catalog.Route, v variant, modules map[*task]*catalog.Module) (*plan, error) {
	var failure error
	newTask := func(module *catalog.Module) *task {
		params, err := ast.InterfaceToValue(e.options.Params[module.Package])
		if err != nil {
			failure = fmt.Errorf("parameters of %s: %w", module.Package, err)
		}
		t := &task{params: ast.NewTerm(params)}
		modules[t] = module
		return t
	}
	p := &plan{policy: route.Metadata.Policy}
	if !route.NoHealth {
		p.own = newTask(route.Module)
	} else if v.deleting {
		p.own = newTask(e.source.Package(catalog.NoHealthPackage, false)[0])
	}
	for _, check := range route.Checks {
		if v.expected || !check.Metadata.OnlyExpected {
			t := newTask(check.Module)
			t.overrules = check.Metadata.OnlyExpected
			p.checks, p.checkNames = append(p.checks, t), append(p.checkNames, check.Metadata.Policy)
		}
	}
	return p, failure
}
