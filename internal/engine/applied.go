package engine

import (
	"context"
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// CompareManifests adds the findings of the policy that tells whether a live object is what was applied.
// The map leads from live objects to their manifests, which may be nil.
func (j *Judgement) CompareManifests(ctx context.Context, manifests map[*snapshot.Object]*snapshot.Object) {
	objects := slices.DeleteFunc(slices.Collect(maps.Keys(manifests)), func(o *snapshot.Object) bool {
		return manifests[o] == nil || j.tasks[o.Index].noHealth || j.Verdicts[o.Index].Error != nil
	})
	if len(objects) == 0 {
		return
	}
	module := j.engine.catalog.Package(catalog.AppliedPackage, false)[0]
	j.engine.compileBuiltin([]*catalog.Module{module})
	applied := &task{program: j.engine.compiled[module]}
	j.each(ctx, objects, func(e *evaluator, object *snapshot.Object) {
		verdict := &j.Verdicts[object.Index]
		if applied.program.broken != nil {
			verdict.fail(applied.program.broken)
			return
		}
		spec := toTerm(manifests[object].Get("spec"))
		e.begin(object, &task{program: applied.program, params: ast.ObjectTerm(ast.Item(keySpec, spec))})
		output, problem := e.ask(applied, applied.program.verdict)
		if problem != nil {
			verdict.fail(problem)
			return
		}
		if len(output.findings) == 0 {
			return
		}
		verdict.Findings = slices.DeleteFunc(slices.Concat(output.findings, verdict.Findings), func(f health.Finding) bool {
			return !f.Status.WorseThan(health.Healthy)
		})
		health.SortFindings(verdict.Findings)
		e.relate(object)
		// What is not applied is not superseded either: it is what the deploy was about.
		verdict.Superseded = nil
	})
}
