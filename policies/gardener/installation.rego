# METADATA
# title: Gardener installation
# description: >-
#   What installs an extension or a gardenlet must report each of its steps True and no rollout. The Required
#   conditions only say whether anything needs the extension.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/apis/core/v1beta1/types_controllerinstallation.go
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/apis/operator/v1alpha1/types_extension.go
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/utils/kubernetes/health/managedseed.go
# custom:
#   project: Gardener
#   kinds:
#     core.gardener.cloud: [ControllerInstallation]
#     operator.gardener.cloud: [Extension]
#     seedmanagement.gardener.cloud: [ManagedSeed, Gardenlet]
#   context: [Shoot.core.gardener.cloud]
#   reasons:
#     InstallationPending:
#       meaning: The extension's ManagedResource has not been applied yet.
#       next: Wait, or look at the ManagedResource of the same name in the seed's garden namespace.
#     InstallationFailed:
#       meaning: The extension's chart could not be applied.
#       next: Read the message and check the ControllerDeployment.
package gardener.installation

import data.gardener.state
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle_failures_first(_conditions | state.awaited(_needed))

edges contains edge.blocks({"group": "core.gardener.cloud", "kind": "Shoot", "name": name}) if {
	name := field.text("spec.shoot.name")
	name != ""
}

polarity := {"Required": "neutral", "RequiredRuntime": "neutral", "RequiredVirtual": "neutral"}

_needed := {
	"ControllerInstallation": ["Installed", "Healthy", "Progressing"],
	"Extension": ["Installed"],
	"ManagedSeed": ["ShootReconciled", "SeedRegistered"],
	"Gardenlet": ["GardenletReconciled"],
}[input.kind]

_conditions contains _judged(c) if {
	some name, c in condition.all("status.conditions")
	not startswith(name, "Required")
	[name, c.status] != ["Progressing", "False"]
}

_judged(c) := finding.from("Progressing", c) if {
	_under_way(c)
} else := state.health(c)

_under_way(c) if [c.type, c.status] == ["Progressing", "True"]

_under_way(c) if {
	c.status == "False"
	c.reason in {"InstallationPending", "Reconciling", "Deleting", "Deleted"}
}

# Nothing can be healthy before it is installed.
_under_way(c) if {
	c.type == "Healthy"
	condition.get("Installed").reason == "InstallationPending"
}
