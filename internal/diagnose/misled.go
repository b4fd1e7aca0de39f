package diagnose

import (
	"fmt"

	"github.com/condcheck/condcheck/internal/health"
)

// correctOwners takes back the health of owners that count a failing object as working, as a Deployment does with a
// pod that is ready between two kills. They then wait for it, and inherit its failure like any other.
func (d *Diagnosis) correctOwners() {
	for _, node := range d.Nodes {
		if !node.MisleadsOwner || !node.Status.Unhealthy() || node.supersession != nil {
			continue
		}
		for owner := node.Parent; owner != nil && owner.Status == health.Healthy; owner = owner.Parent {
			owner.decide(health.Finding{
				Status: health.Progressing, Reason: health.ReasonUnreliable, Impact: health.Partial, Since: node.Since,
				Message: fmt.Sprintf("a %s that it counts as ready does not work", node.Kind),
			})
		}
	}
}
