# METADATA
# title: Crossplane definition
# description: >-
#   A definition must be Established, and Offered if it names a claim. A managed resource definition that nobody has
#   activated is Suspended. An activation policy must be Healthy.
# related_resources:
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/apis/apiextensions/v1/conditions.go
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/apis/apiextensions/v1alpha1/conditions.go
# custom:
#   project: Crossplane
#   kinds:
#     apiextensions.crossplane.io: [CompositeResourceDefinition, ManagedResourceDefinition,
#       ManagedResourceActivationPolicy]
#   no_health:
#     apiextensions.crossplane.io: [Composition, EnvironmentConfig]
package crossplane.definitions

import data.crossplane.reconcile
import data.lib.finding
import data.lib.standard

findings := standard.judge_with(_convention, reconcile.paused | _inactive)

_convention := {
	"ready": _ready,
	"good": ["Established"],
	"waiting": ["Pending*", "Terminating*", "InactiveManagedResource"],
	"failing": ["EncounteredErrors"],
}

default _ready := ["Established"]

_ready := ["Healthy"] if {
	input.kind == "ManagedResourceActivationPolicy"
} else := ["Established", "Offered"] if {
	field.has("spec.claimNames")
}

_inactive contains finding.at(finding.suspended("Inactive", "no policy has activated it"), "spec.state") if {
	field.text("spec.state") == "Inactive"
}
