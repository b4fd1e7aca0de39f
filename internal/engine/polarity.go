package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Polarities tells which status is good for each of these condition types of an object.
// The object's policy has the first word, and the library's reading of the name the second.
func (j *Judgement) Polarities(ctx context.Context, object *snapshot.Object, names []string) map[string]health.Polarity {
	polarities := map[string]health.Polarity{}
	e := newEvaluator(ctx, j)
	defer e.close()
	for _, name := range names {
		polarities[name] = e.polarityByName(name)
	}
	if task := j.tasks[object.Index]; task.program != nil && task.program.polarity != nil {
		e.begin(object, task)
		if output, problem := e.ask(task, task.program.polarity); problem == nil {
			for name, polarity := range output.polarity {
				polarities[name] = polarity
			}
		}
	}
	return polarities
}

func (e *evaluator) polarityByName(name string) health.Polarity {
	compiled := e.engine.programs
	if compiled.polarities == nil {
		modules := e.engine.catalog.Package(catalog.PolarityPackage, false)
		compiled.compileBuiltin(slices.Clone(modules))
		compiled.polarities = map[string]health.Polarity{}
		compiled.polarityCompiler = compiled.compiled[modules[0]].compiler
		compiled.polarityOf = compiled.compiled[modules[0]].prepare("[data." + catalog.PolarityPackage + ".of(input)][0]")
	}
	if _, known := compiled.polarities[name]; !known {
		e.input = ast.String(name)
		e.cache.begin(compiled.polarityCompiler)
		term, _ := e.run(compiled.polarityOf)
		compiled.polarities[name] = cmp.Or(health.Polarity(text(term)), health.Informational)
	}
	return compiled.polarities[name]
}
