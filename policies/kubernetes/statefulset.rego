# METADATA
# title: StatefulSet
# description: >-
#   Healthy once every replica is ready and those above the partition are updated. With OnDelete, updates are
#   left to the user and do not count.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/statefulset/stateful_set_utils.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/statefulset/stateful_set_control.go
# custom:
#   project: Kubernetes
#   kinds:
#     apps: [StatefulSet]
#   context: [Pod, Event]
#   reasons:
#     Unavailable:
#       meaning: Fewer pods are ready than the spec asks for. By default each pod waits for the one before it.
#       next: Look at the first pod that is not ready.
#     PodNotReplaced:
#       meaning: The template has changed, but the controller waits for this pod to be ready before it replaces any.
#       next: Delete the pod with `kubectl delete pod`. It comes back with the new template, and keeps its claims.
#     RollingOut:
#       meaning: Pods are being replaced one at a time, from the highest ordinal down.
#       next: Wait, as `condcheck wait` does.
#     FailedCreate:
#       meaning: The API server refuses a pod or its claim.
#       next: Do what the message asks for; the controller keeps trying.
package kubernetes.statefulset

import data.kubernetes.common
import data.lib.counts
import data.lib.finding

findings := common.settle({_observed | _seen})

requires := common.refusal_requires(_refusal.message)

edges := common.refusal_edges(_refusal.message)

_seen if field.number("status.observedGeneration", 0) > 0

_seen if {
	input.generation == 0
	common.reported
}

_want := field.number("spec.replicas", 1)

_running := field.number("status.replicas", 0)

_ready := field.number("status.availableReplicas", 0) if {
	field.number("spec.minReadySeconds", 0) > 0
} else := field.number("status.readyReplicas", 0)

_refusal := common.create_failure if _running < _want

_tally := counts.of(_ready, _want, "ready", "status.readyReplicas")

_observed := common.serving(_trouble, _ready) if {
	_trouble
} else := finding.healthy("Ready", _tally.text)

_trouble := _refusal if {
	_refusal
} else := finding.at(finding.degraded("PodNotReplaced", message), "status.updateRevision") if {
	_ready < _want
	_replaces_only_ready_pods
	_stranded != set()
	message := $"pod {min(_stranded)} fails on an earlier template, and is not replaced until you delete it"
} else := counts.short("RollingOut", updated) if {
	_rolling
	updated := counts.of(_updated, _to_update, $"updated, {_ready} ready", "status.updatedReplicas")
} else := finding.at(finding.progressing("ScalingDown", message), "status.replicas") if {
	_ready >= _want
	_running > _want
	message := $"scaling down from {_running} to {_want}"
} else := counts.short("Unavailable", _tally)

# While the two revisions are one, old controllers count its pods as current alone.
_updated := max([field.number("status.updatedReplicas", 0), field.number("status.currentReplicas", 0)]) if {
	field.text("status.updateRevision") == field.text("status.currentRevision")
} else := field.number("status.updatedReplicas", 0)

_to_update := _want - field.number("spec.updateStrategy.rollingUpdate.partition", 0)

_rolling if {
	field.text("status.updateRevision") != field.text("status.currentRevision")
	field.text("spec.updateStrategy.type") != "OnDelete"
	_updated < _to_update
}

# After a rollback the two revisions are equal again, while pods of the abandoned one still run.
_rolling if {
	field.text("status.updateRevision") != ""
	field.text("spec.updateStrategy.type") != "OnDelete"
	_updated < _running
	_updated < _to_update
}

_replaces_only_ready_pods if field.text("spec.podManagementPolicy") != "Parallel"

_replaces_only_ready_pods if field.text("spec.updateStrategy.type") == "OnDelete"

_stranded contains pod.name if {
	field.text("status.updateRevision") != ""
	some pod in snapshot.owned(input)
	pod.kind == "Pod"
	not other.text(pod, "metadata.labels.controller-revision-hash") in {"", field.text("status.updateRevision")}
	not other.has(pod, "metadata.deletionTimestamp")
	ordinal := to_number(common.captures(`-(\d+)$`, pod.name)[0][1]) - field.number("spec.ordinals.start", 0)
	ordinal >= _want - _to_update
	_is_failing(pod)
}

_is_failing(pod) if {
	some list in ["containerStatuses", "initContainerStatuses"]
	some container in other.list(pod, ["status", list])
	regex.match(`BackOff|Err|Invalid`, $"{container.state.waiting.reason}")
}

_is_failing(pod) if {
	some name in ["Ready", "PodScheduled"]
	c := other.condition(pod, name)
	c.status == "False"
	snapshot.age(c.since) >= 600
}
