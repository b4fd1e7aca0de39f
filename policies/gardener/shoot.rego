# METADATA
# title: Gardener Shoot
# description: >-
#   The last operation must have succeeded and every condition be True. A Shoot that has finished hibernating is
#   Suspended. Constraints are notes, and the status label can only make the verdict worse.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/apis/core/v1beta1/types_shoot.go
# custom:
#   project: Gardener
#   kinds:
#     core.gardener.cloud: [Shoot]
#   no_health:
#     core.gardener.cloud: [CloudProfile, NamespacedCloudProfile, ControllerRegistration, ControllerDeployment,
#       ExposureClass, InternalSecret, Quota, SecretBinding, ShootState]
#     security.gardener.cloud: [CredentialsBinding, WorkloadIdentity]
#   context: [Seed.core.gardener.cloud]
#   reasons:
#     ERR_INFRA_UNAUTHENTICATED:
#       meaning: The cloud provider rejects the credentials.
#       next: Renew the Secret behind the Shoot's binding, then annotate the Shoot gardener.cloud/operation=retry.
#     ERR_INFRA_UNAUTHORIZED:
#       meaning: The credentials lack a permission.
#       next: Grant what the message names, then annotate the Shoot gardener.cloud/operation=retry.
#     ERR_INFRA_QUOTA_EXCEEDED:
#       meaning: A quota of the cloud account is used up.
#       next: Raise the quota or shrink the worker pools.
#     ERR_CONFIGURATION_PROBLEM:
#       meaning: The spec asks for something that cannot work.
#       next: Correct what the message names.
#     ReconcileFailed:
#       meaning: Gardener has given up on the operation.
#       next: Remove the cause, then annotate the Shoot gardener.cloud/operation=retry.
#     StatusUnknown:
#       meaning: The gardenlet of this Shoot's Seed is silent.
#       next: Look at the Seed.
package gardener.shoot

import data.gardener.state
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := {_labelled} if {
	{f.status | some f in _found} == {"Healthy"}
	_labelled
} else := _found

notes contains {"reason": c.code, "message": $"{c.type}: {c.text}", "path": c.path} if {
	some c in condition.all("status.constraints")
	c.status == "False"
}

edges contains edge.explains({"group": "core.gardener.cloud", "kind": "Seed", "name": name}) if {
	name := field.text("spec.seedName")
	name != ""
}

_found := lifecycle.settle_failures_first(union({
	state.operation, state.no_operation, _conditions, _hibernation, _migration,
}))

_wish := field.flag("spec.hibernation.enabled")

# Gardener always writes this field. Where a dump lacks it, the last operation tells whether the wish came true.
_fact := field.flag("status.hibernated") if {
	field.has("status.hibernated")
} else := _wish

_conditions contains state.health(c) if {
	some c in condition.all("status.conditions")
	not _unchecked(c)
}

_unchecked(c) if {
	_wish
	_fact
	c.status != "False"
}

_hibernation contains finding.at(f, "status.hibernated") if {
	some [wish, fact, f] in [
		[true, true, finding.suspended("Hibernated", "the cluster is hibernated")],
		[true, false, finding.progressing("Hibernating", "hibernation is wanted and not finished")],
		[false, true, finding.progressing("WakingUp", "the cluster is still hibernated")],
	]
	wish == _wish
	fact == _fact
}

_migration contains finding.at(finding.progressing("AwaitingRestore", message), "status.lastOperation") if {
	field.text("status.lastOperation.type") == "Migrate"
	field.text("status.lastOperation.state") == "Succeeded"
	message := "the control plane has left its Seed and is not restored yet"
}

_labelled := {"status": status, "reason": "StatusLabel", "message": message, "path": "metadata.labels"} if {
	word := field.text(["metadata", "labels", "shoot.gardener.cloud/status"])
	status := {"unhealthy": "Degraded", "unknown": "Unknown", "progressing": "Progressing"}[word]
	message := $"Gardener labels it {word}"
}
