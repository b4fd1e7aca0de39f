package gate

import (
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/diff/fields"
	"github.com/condcheck/condcheck/internal/health"
)

// addSpecChanges says what was changed in each object that is newly unwell, and in its causes.
func (b *Baseline) addSpecChanges(unwell []*diagnose.Node, results []*health.Result) {
	for _, node := range unwell {
		if results[node.Index].Change == health.Unchanged {
			continue
		}
		for _, involved := range append(slices.Clip(node.Roots), node) {
			// A pod's spec is that of the workload above it, which may look well still.
			changed := involved
			for changed.Generated && changed.Parent != nil {
				changed = changed.Parent
			}
			if changed.Status.Unhealthy() {
				involved = changed
			}
			if past, result := b.byID[changed.ID], results[involved.Index]; past != nil && past.spec != "" && changed.Object != nil && result.SpecChanges == nil {
				for _, field := range fields.Spec(past.spec, changed.Object.Get("spec")) {
					result.SpecChanges = append(result.SpecChanges, field.String())
				}
			}
		}
	}
}
