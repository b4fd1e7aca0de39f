# METADATA
# title: Flux Operator
# description: Judged like the rest of Flux. The annotation that disables reconciliation makes the object Suspended.
# related_resources:
#   - ref: https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/api/v1/common_types.go
# custom:
#   project: Flux
#   kinds:
#     fluxcd.controlplane.io: [FluxInstance, ResourceSet, ResourceSetInputProvider]
#   no_health:
#     fluxcd.controlplane.io: [FluxReport]
package flux.operator

import data.flux.references
import data.flux.toolkit
import data.lib.finding

findings := toolkit.judge(_disabled)

edges := references.edges

requires := references.requirements

_disabled contains finding.at(finding.suspended("ReconciliationDisabled", "reconciliation is disabled"), path) if {
	path := ["metadata", "annotations", "fluxcd.controlplane.io/reconcile"]
	lower(field.text(path)) == "disabled"
}
