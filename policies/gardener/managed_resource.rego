# METADATA
# title: Gardener ManagedResource
# description: >-
#   ResourcesApplied and ResourcesHealthy must be True and ResourcesProgressing False, at the current generation.
#   A failed apply outranks a stale generation, because it never advances it. Every rollout passes through
#   ResourcesHealthy False, so that is Progressing for ten minutes, or until a Deployment passes its deadline.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/utils/kubernetes/health/checker/checker.go
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/resourcemanager/controller/managedresource/reconciler.go
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/resourcemanager/controller/health/health/reconciler.go
# custom:
#   project: Gardener
#   kinds:
#     resources.gardener.cloud: [ManagedResource]
#   context: [Deployment.apps, StatefulSet.apps, DaemonSet.apps]
#   parameters:
#     progressingThreshold:
#       description: How long ResourcesProgressing may stay True before the rollout counts as stuck.
#       type: string
#       pattern: '^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$'
#   reasons:
#     ApplyFailed:
#       meaning: The target cluster refused one of the objects.
#       next: The message names it. Look for an admission webhook, an immutable field or an absent CRD.
#     CannotReadSecret:
#       meaning: A Secret in spec.secretRefs is absent or unreadable.
#       next: Reconcile whatever created this ManagedResource, so that it writes the Secret again.
#     DecodingFailed:
#       meaning: A manifest in the referenced Secrets is not valid.
#       next: Correct the manifest that the message names.
#     DeploymentUnhealthy:
#       meaning: A Deployment that it applied is not available.
#       next: Add that Deployment and its Pods to the dump to see the cause.
#     ProgressingRolloutStuck:
#       meaning: A rollout has lasted longer than progressingThreshold.
#       next: Look at the newest Pods of the workload that the message names.
#     Resuming:
#       meaning: The ignore annotation is gone, and the conditions are still the ones that were forced to look good.
#       next: Wait. If nothing moves, check that gardener-resource-manager runs.
#     ManagedResourceIgnored:
#       meaning: Reconciling is switched off, and the conditions are forced to look good.
#       next: Remove the resources.gardener.cloud/ignore annotation to resume.
package gardener.managed_resource

import data.gardener.state
import data.lib.absence
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_ignored}) if {
	_ignored
} else := lifecycle.settle(_applied | state.unobserved) if {
	state.unobserved != set()
} else := lifecycle.settle(union({_applied, _checked, state.awaited(_types)}))

requires contains absence.requirement(secret, condition.get("ResourcesApplied").message, "spec.secretRefs") if {
	not _ignored
	not lifecycle.deleting
	some secret in _secrets
}

edges contains _link(target) if {
	some ref in field.list("status.resources")
	target := {key: text |
		some key in ["apiVersion", "kind", "namespace", "name"]
		text := ref[key]
		is_string(text)
		text != ""
	}
	target.kind
	target.name
}

_types := ["ResourcesApplied", "ResourcesHealthy", "ResourcesProgressing"]

# Without a class the objects go to another cluster, so one of the same name here must not change the verdict.
_link(target) := edge.blocks(target) if {
	field.text("spec.class") != ""
} else := edge.explains(target)

_ignored := finding.at(finding.suspended("ManagedResourceIgnored", message), "metadata.annotations") if {
	lower(field.text(["metadata", "annotations", "resources.gardener.cloud/ignore"])) in {"true", "t", "1"}
	message := "the resources.gardener.cloud/ignore annotation stops reconciling"
}

_secrets contains {"group": "", "kind": "Secret", "name": ref.name} if {
	condition.get("ResourcesApplied").reason == "CannotReadSecret"
	some ref in field.list("spec.secretRefs")
	is_string(ref.name)
}

_applied contains finding.headline(object.union(f, {"live": f.status == "Degraded"})) if {
	f := _judged(condition.get("ResourcesApplied"))
	f.status != "Healthy"
}

_checked contains _judged(condition.get("ResourcesHealthy"))

_checked contains _rollout(c) if {
	c := condition.get("ResourcesProgressing")
	c.status != "False"
}

_checked contains _resuming(c) if {
	c := condition.get("ResourcesProgressing")
	c.reason == "ManagedResourceIgnored"
}

_judged(c) := _resuming(c) if {
	c.reason == "ManagedResourceIgnored"
} else := state.health(c) if {
	c.status == "True"
} else := finding.from("Progressing", c) if {
	_only_waiting(c)
} else := finding.stuck_after(finding.from("Progressing", c), "10m") if {
	_coming_up(c)
} else := finding.from("Degraded", c) if {
	_retrying(c)
} else := state.health(c)

_resuming(c) := finding.at(finding.progressing("Resuming", "it is no longer ignored, and not yet checked"), c.path)

# Each retry turns the status to Progressing and keeps the reason.
_retrying(c) if c.reason in {"ApplyFailed", "DeletionFailed"}

_only_waiting(c) if c.reason in {"ChecksPending", "ConditionInitialized", "DeletionPending"}

_only_waiting(c) if {
	some secret in _secrets
	absence.outdated(secret, c.message)
}

# A Job is unhealthy only once it has failed, and a Service's message quotes its warnings.
_coming_up(c) if {
	c.type == "ResourcesHealthy"
	regex.match(`(Unhealthy|Missing)$`, c.reason)
	c.reason != "JobUnhealthy"
	not regex.match(`ReplicaFailure|-> Events:`, c.message)
	not _timed_out(c)
	_follows_a_change(c)
}

_follows_a_change(_) if condition.is("ResourcesProgressing", "True")

# An apply resets the condition and starts a check at once, so it has not been True since.
_follows_a_change(c) if abs(snapshot.time(c.since) - snapshot.time(condition.get("ResourcesApplied").since)) <= 10

_timed_out(c) if regex.match(`ProgressDeadlineExceeded|has timed out progressing`, c.message)

_rollout(c) := _judged(c) if {
	c.status != "True"
} else := finding.from("Degraded", c) if {
	_timed_out(c)
} else := object.union(finding.from("Degraded", c), {"reason": "ProgressingRolloutStuck"}) if {
	snapshot.age(c.since) * 1000000000 > time.parse_duration_ns(input.params.progressingThreshold)
} else := finding.from("Progressing", c)
