# METADATA
# title: RayCluster
# description: >-
#   The head and the wanted workers must be ready. KubeRay writes no status when only the generation has changed, so
#   the observed generation is not used.
# related_resources:
#   - ref: https://github.com/ray-project/kuberay/blob/feeaf72facab4881ba2b179248bb67315634e229/ray-operator/apis/ray/v1/raycluster_types.go
# custom:
#   project: KubeRay
#   kinds:
#     ray.io: [RayCluster]
#   no_health:
#     ray.io: [RayCronJob]
package kuberay.cluster

import data.lib.counts
import data.lib.finding
import data.lib.phases
import data.lib.standard

findings := standard.judge_with(
	object.union(_summary, {
		"bad": ["ReplicaFailure"],
		"busy": ["RayClusterSuspending"],
		"waiting": ["*"],
		"failing": ["*BackOff", "Err*", "*Error"],
		"generation": false,
	}),
	_own,
)

_own contains finding.at(finding.suspended("Suspended", "spec.suspend is set"), "spec.suspend") if {
	field.flag("spec.suspend")
	not condition.is("RayClusterSuspending", "True")
}

_own contains finding.when("RayClusterSuspended", "True", "Suspended")

_own contains phases.judge(_state) if field.text("status.state") == "failed"

_own contains counts.short("WorkersNotReady", counts.of(ready, wanted, "workers ready", "status")) if {
	wanted := field.number("status.desiredWorkerReplicas", 0)
	ready := field.number("status.readyWorkerReplicas", _ready_if_absent)
}

# Releases without conditions count only available workers.
_ready_if_absent := 0 if {
	condition.get("HeadPodReady")
} else := field.number("status.availableWorkerReplicas", 0)

_summary := {"ready": ["HeadPodReady"], "good": ["RayClusterProvisioned"]} if {
	condition.get("HeadPodReady")
} else := {"phase": _state}

_state := {
	"field": "status.state",
	"message": "status.reason",
	"healthy": ["ready"],
	"suspended": ["suspended"],
	"degraded": ["failed", "unhealthy"],
}
