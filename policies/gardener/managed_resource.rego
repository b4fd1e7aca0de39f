# METADATA
# title: Gardener ManagedResource
# description: >-
#   ResourcesApplied and ResourcesHealthy must be True and ResourcesProgressing False, at the current generation.
#   A failed apply outranks a stale generation, because it never advances it.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/master/pkg/utils/kubernetes/health/checker/checker.go
#   - ref: https://github.com/gardener/gardener/blob/master/pkg/resourcemanager/controller/managedresource/reconciler.go
# custom:
#   project: Gardener
#   kinds:
#     resources.gardener.cloud: [ManagedResource]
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
#     ManagedResourceIgnored:
#       meaning: Reconciling is switched off, and the conditions are forced to look good.
#       next: Remove the resources.gardener.cloud/ignore annotation to resume.
package gardener.managed_resource

import data.gardener.state
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

# The second branch reads no timestamp, so that all healthy objects share one evaluation.
findings := lifecycle.settle({_ignored}) if {
	_ignored
} else := lifecycle.settle({_well}) if {
	condition.is("ResourcesApplied", "True")
	condition.is("ResourcesHealthy", "True")
	condition.is("ResourcesProgressing", "False")
	state.unobserved == set()
} else := lifecycle.settle(_applied | state.unobserved) if {
	state.unobserved != set()
} else := lifecycle.settle(union({_applied, _checked, state.awaited(_types)}))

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

_well := finding.at(finding.healthy("ResourcesHealthy", "applied and healthy"), condition.path("ResourcesHealthy"))

_types := ["ResourcesApplied", "ResourcesHealthy", "ResourcesProgressing"]

# Without a class the objects go to another cluster, so one of the same name here must not change the verdict.
_link(target) := edge.blocks(target) if {
	field.text("spec.class") != ""
} else := edge.explains(target)

_ignored := finding.at(finding.suspended("ManagedResourceIgnored", message), "metadata.annotations") if {
	lower(field.text(["metadata", "annotations", "resources.gardener.cloud/ignore"])) in {"true", "t", "1"}
	message := "the resources.gardener.cloud/ignore annotation stops reconciling"
}

_applied contains finding.headline(object.union(f, {"live": f.status == "Degraded"})) if {
	f := _judged(condition.get("ResourcesApplied"))
}

_checked contains _judged(condition.get("ResourcesHealthy"))

_checked contains _rollout(c) if {
	c := condition.get("ResourcesProgressing")
	c.status != "False"
}

_judged(c) := finding.from("Progressing", c) if {
	c.reason in {"ChecksPending", "ConditionInitialized", "DeletionPending"}
	c.status != "True"
} else := state.health(c)

_rollout(c) := _judged(c) if {
	c.status != "True"
} else := object.union(finding.from("Degraded", c), {"reason": "ProgressingRolloutStuck"}) if {
	snapshot.age(c.since) * 1000000000 > time.parse_duration_ns(input.params.progressingThreshold)
} else := finding.from("Progressing", c)
