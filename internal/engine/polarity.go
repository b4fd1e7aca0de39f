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

// Polarities tells which status of a condition is the good one.
type Polarities struct {
	// stated is what each object's policy says, and byName the library's reading of the type.
	stated map[*snapshot.Object]map[string]health.Polarity
	byName map[string]health.Polarity
}

// Of gives the polarity of one of the object's conditions.
func (p Polarities) Of(object *snapshot.Object, conditionType string) health.Polarity {
	return cmp.Or(p.stated[object][conditionType], p.byName[conditionType], health.Informational)
}

func (r *run) readPolarities(ctx context.Context) {
	modules := r.source.Package(catalog.PolarityPackage, false)
	r.compileBuiltin(slices.Clone(modules))
	library := r.compiled[modules[0]]
	byName := library.prepare("[data." + catalog.PolarityPackage + ".of(input)][0]")
	r.Polarities = Polarities{map[*snapshot.Object]map[string]health.Polarity{}, map[string]health.Polarity{}}
	e := newEvaluator(ctx, r)
	defer e.close()
	for _, object := range r.snapshot.Objects {
		conditions, _ := snapshot.ReadConditions(object.Get("status", "conditions"), nil)
		for _, condition := range conditions {
			if _, known := r.Polarities.byName[condition.Type]; !known {
				e.input = ast.String(condition.Type)
				e.use(library.compiler)
				term, _ := e.eval(byName)
				r.Polarities.byName[condition.Type] = health.Polarity(text(term))
			}
		}
		if own := r.plans[object.Index].own; own != nil && len(conditions) > 0 {
			e.begin(object)
			if said, problem := e.ask(own, own.polarity); problem == nil && said.polarity != nil {
				r.Polarities.stated[object] = said.polarity
			}
		}
	}
}
