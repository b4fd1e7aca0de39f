# METADATA
# title: Gardener Garden
# description: The last operation must have succeeded for the current generation, and every condition be True.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/apis/operator/v1alpha1/types_garden.go
# custom:
#   project: Gardener
#   kinds:
#     operator.gardener.cloud: [Garden]
package gardener.garden

import data.gardener.state
import data.lib.lifecycle

findings := lifecycle.settle_failures_first(union({state.operation, state.no_operation, _conditions}))

_conditions contains state.health(c) if some c in condition.all("status.conditions")
