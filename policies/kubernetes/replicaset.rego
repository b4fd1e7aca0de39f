# METADATA
# title: ReplicaSet and ReplicationController
# description: >-
#   Healthy once the wanted number of pods is available. One of a Deployment's earlier revisions does not fail the run.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/replicaset/replica_set_utils.go
# custom:
#   project: Kubernetes
#   kinds:
#     apps: [ReplicaSet]
#     extensions: [ReplicaSet]
#     core: [ReplicationController]
#   context: [Pod]
#   reasons:
#     FailedCreate:
#       meaning: The API server refuses the pods, usually for a quota, an admission policy or a missing ServiceAccount.
#       next: Do what the message asks for; the controller keeps trying.
#     Unavailable:
#       meaning: Fewer pods are available than the spec asks for.
#       next: Look at the pods that are not ready.
package kubernetes.replicaset

import data.kubernetes.common
import data.lib.counts
import data.lib.finding

findings := common.settle({_observed | common.reported})

requires := common.refusal_requires(_refusal.message) if condition.is("ReplicaFailure", "True")

edges := common.refusal_edges(_refusal.message)

superseded := {"label": $"old {input.kind}"} if {
	common.owner != {}
	_want == 0
} else := {"label": "old ReplicaSet"} if {
	_being_replaced
}

_want := field.number("spec.replicas", 1)

_available := counts.at("status.availableReplicas", _want, "available")

_refusal := condition.get("ReplicaFailure") if condition.is("ReplicaFailure", "True")

_observed := common.serving(common.refused(finding.from("Degraded", _refusal)), _available.have) if {
	_refusal
} else := common.serving(f, _available.have) if {
	f := counts.short("Unavailable", _available)
} else := finding.partial(_waiting("ScalingDown", $"scaling down from {running} to {_want}")) if {
	running := field.number("status.replicas", 0)
	running > _want
} else := _waiting("StaleGeneration", "the controller has not seen it yet") if {
	input.generation > 0
	not field.has("status.observedGeneration")
} else := finding.healthy("Available", _available.text)

_waiting(reason, message) := finding.at(finding.progressing(reason, message), "status.availableReplicas")

_revision := ["metadata", "annotations", "deployment.kubernetes.io/revision"]

# The failure of an old revision must not fail the rollout that fixes it. The Deployment still gates until that is over.
_being_replaced if {
	deployment := snapshot.owner(input)
	deployment.kind == "Deployment"
	field.number(_revision, 0) < other.number(deployment, _revision, 0)
	not other.flag(deployment, "spec.paused")
	other.condition(deployment, "Progressing").status == "True"
}
