# METADATA
# title: Gardener Seed
# description: >-
#   GardenletReady and SeedSystemComponentsHealthy must be True at the current generation. Where the dump also holds
#   the seed cluster's ManagedResources, the system components are checked anew and every failure is reported.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.50.0/pkg/operation/care/seed_health.go
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/gardenlet/controller/seed/care/health.go
# custom:
#   project: Gardener
#   kinds:
#     core.gardener.cloud: [Seed]
#   context: [ManagedResource.resources.gardener.cloud]
#   parameters:
#     featureGates:
#       description: The gardenlet's feature gates that add a required ManagedResource before v1.91.
#       type: object
#       additionalProperties: false
#       properties:
#         ManagedIstio: {type: boolean, default: true}
#         HVPA: {type: boolean, default: false}
#     conditionThresholds:
#       description: How long a failing check stays Progressing, as in the gardenlet's seedCare settings.
#       type: object
#       additionalProperties: false
#       properties:
#         SeedSystemComponentsHealthy: {type: string, pattern: '^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$'}
#     required:
#       description: More ManagedResources that must exist and pass, as name (in garden) or namespace/name.
#       type: array
#       uniqueItems: true
#       items: {type: string, pattern: '^([a-z0-9-]+/)?[a-z0-9.-]+$'}
#     seed:
#       description: The Seed that the dump's ManagedResources belong to, where it holds several.
#       type: string
#       minLength: 1
#     version:
#       description: The gardenlet's version, in place of status.gardener.version.
#       type: string
#       pattern: '^v?1\.[0-9]+'
#   reasons:
#     ResourceNotFound:
#       meaning: A ManagedResource that this Gardener release requires is absent.
#       next: Check that the dump covers garden and istio-system and that featureGates is right, then gardenlet's log.
#     OutdatedStatus:
#       meaning: The resource manager has not applied the latest spec of a system component.
#       next: Check that gardener-resource-manager runs in the garden namespace.
#     MissingManagedResourceCondition:
#       meaning: A system component has not been checked yet.
#       next: Check that gardener-resource-manager runs in the garden namespace.
#     StatusUnknown:
#       meaning: The gardenlet has stopped sending heartbeats, so the other conditions are out of date.
#       next: Check the gardenlet's Pods and their connection to the garden cluster.
package gardener.seed

import data.gardener.seed_check
import data.gardener.seed_components
import data.gardener.state
import data.lib.edge
import data.lib.lifecycle

# A silent gardenlet finishes nothing, so what looks like work under way is only old.
findings := _found if {
	some f in _found
	f.status == "Degraded"
} else := lifecycle.settle_unversioned({state.health(c)}) if {
	c := condition.get("GardenletReady")
	c.status == "Unknown"
} else := _found

requires contains target if {
	seed_check.applies
	some target in seed_components.required
}

# The check has already weighed each component against the threshold, so no failure is inherited.
edges contains edge.explains(target) if {
	seed_check.applies
	some target in seed_components.checked
}

notes contains {"reason": c.type, "message": c.text, "path": c.path} if {
	c := condition.get(_emergency_stop)
	c.status == "True"
}

notes contains {"reason": "SeedCheckSkipped", "message": message} if {
	seed_check.ambiguous
	message := "the dump holds several Seeds, so the stored conditions decide; name one in the seed parameter"
}

polarity := {_emergency_stop: "neutral"}

_emergency_stop := "EmergencyStopShootReconciliations"

_found := lifecycle.settle_failures_first(union({
	_stored,
	_components,
	state.operation,
	state.unobserved,
	state.awaited(["GardenletReady"]),
}))

_stored contains state.health(c) if {
	some name, c in condition.all("status.conditions")
	name != _emergency_stop
	not _replaced(c)
}

# The gardenlet's Prometheus queries cannot be replayed, so their failure stands.
_replaced(c) if {
	c.type == "SeedSystemComponentsHealthy"
	seed_check.applies
	not startswith(c.reason, "Prometheus")
}

# The condition came with v1.47.
default _components := set()

_components := seed_check.findings if {
	seed_check.applies
} else := state.awaited(["SeedSystemComponentsHealthy"]) if {
	seed_components.release >= 47
}
