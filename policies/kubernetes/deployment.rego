# METADATA
# title: Deployment
# description: >-
#   Healthy once every replica is updated and available and no old pod is left. A passed progress deadline ends a wait.
#   A pause is Suspended only while the Deployment is available.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/deployment/progress.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/deployment/sync.go
# custom:
#   project: Kubernetes
#   kinds:
#     apps: [Deployment]
#     extensions: [Deployment]
#   context: [Pod, ReplicaSet.apps]
#   reasons:
#     ProgressDeadlineExceeded:
#       meaning: The new pods did not become available within progressDeadlineSeconds. Kubernetes does not roll back.
#       next: Fix what keeps the new pods from running, or go back with `kubectl rollout undo`.
#     FailedCreate:
#       meaning: The API server refuses the pods, usually for a quota, an admission policy or a missing ServiceAccount.
#       next: Do what the message asks for; the controller keeps trying.
#     ReplicaSetCreateError:
#       meaning: The API server refuses the ReplicaSet for the new template, so the rollout has not begun.
#       next: Do what the message asks for; a quota on ReplicaSets or an admission policy is the usual cause.
#     RollingOut:
#       meaning: Pods of the new template are still replacing the old ones.
#       next: Wait, as `condcheck wait` does.
#     Unavailable:
#       meaning: Fewer pods are available than the spec asks for, and no rollout explains it.
#       next: Look at the pods that are not ready. Dump pods and Events too, and condcheck names the cause.
#     Paused:
#       meaning: The rollout is paused, so changes to the template do not reach the pods.
#       next: Run `kubectl rollout resume` when it should go on.
package kubernetes.deployment

import data.kubernetes.common
import data.lib.counts
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := common.settle(_observed)

edges := _refusers | {edge.blocks(pod) | some pod in _orphans}

polarity := {"Progressing": "positive"}

default _refusers := set()

# Where the dump has ReplicaSets, the way to the cause leads through them.
_refusers := common.refusal_edges(_refusal.message) if {
	not snapshot.holds({"group": "apps", "kind": "ReplicaSet"})
} else := common.refusal_edges(_no_replica_set.message)

# Its pods whose ReplicaSet the dump lacks. Selectors may overlap, but a ReplicaSet is named after its Deployment.
_orphans contains pod if {
	field.map("spec.selector") != {}
	some pod in snapshot.list({"group": "", "kind": "Pod", "selector": field.map("spec.selector")})
	not snapshot.owner(pod)
	hash := other.text(pod, "metadata.labels.pod-template-hash")
	other.text(pod, "metadata.ownerReferences.0.name") == $"{input.name}-{hash}"
}

_want := field.number("spec.replicas", 1)

_available := field.number("status.availableReplicas", 0)

_updated := field.number("status.updatedReplicas", 0)

_running := field.number("status.replicas", 0)

_tally := counts.at("status.availableReplicas", _want, "available").text

_complete if {
	_available == _want
	_updated == _want
	_running == _want
}

_refusal := condition.get("ReplicaFailure") if condition.is("ReplicaFailure", "True")

_no_replica_set := c if {
	c := condition.get("Progressing")
	c.reason == "ReplicaSetCreateError"
}

_deadline := c if {
	c := condition.get("Progressing")
	c.reason == "ProgressDeadlineExceeded"
	not _complete
}

_unavailable if condition.is("Available", "False")

_unavailable if {
	_available == 0
	_want > 0
}

_paused if field.flag("spec.paused")

_observed contains finding.at(finding.suspended("Paused", message), "spec.paused") if {
	_paused
	not _unavailable
	not _refusal
	not _deadline
	message := $"paused with {_updated} of {_want} updated, {_available} available"
}

_observed contains common.serving(f, _available) if {
	common.reported
	some f in _states
}

_states contains finding.headline(finding.from("Degraded", _refusal))

# The controller gives up before it records the generation.
_states contains finding.live(finding.from("Degraded", _no_replica_set))

_states contains object.union(finding.from("Degraded", _deadline), {
	"message": $"{_serving}: {_deadline.text}",
	"terminal": _final,
	"since": _short_since,
}) if {
	_deadline
}

_states contains _shortfall if {
	not _refusal
	not _deadline
}

# An outage is older than the deadline that it led to.
_short_since := min([c.since, _deadline.since]) if {
	c := condition.get("Available")
	c.status == "False"
	c.since != ""
} else := _deadline.since

default _final := false

# A refusal, as by a quota, can clear without a new rollout. And the controller keeps an old deadline until the
# next template makes progress, so it is final only while pods of the ReplicaSet that missed it are the newest.
_final if {
	not _refusal
	_updated > 0
	not _rolled_back
}

_rolled_back if {
	revision := ["metadata", "annotations", "deployment.kubernetes.io/revision"]
	some match in common.captures(`ReplicaSet "([^"]+)"`, _deadline.message)
	late := {"group": "apps", "kind": "ReplicaSet", "name": match[1]}
	other.number(late, revision, 0) < field.number(revision, 0)
}

_serving := $"old version still serving, {_available}/{_want}" if {
	_running > _updated
	_available > 0
} else := _tally

_shortfall := _dated(finding.degraded("Unavailable", $"paused with 0 of {_want} available")) if {
	_paused
	_available == 0
	_want > 0
} else := finding.since(finding.at(finding.progressing("RollingOut", _rollout), "status.updatedReplicas"), _moved) if {
	not _paused
	not _rolled_out
} else := finding.at(finding.progressing("ScalingDown", message), "status.replicas") if {
	not _paused
	_running > _want
	message := $"scaling down from {_running} to {_want}"
} else := _dated(finding.progressing("Unavailable", _tally)) if {
	_short
} else := lifecycle.no_status if {
	_want == 0
	input.generation > 0
	not field.has("status.observedGeneration")
} else := finding.healthy("Available", _tally)

_short if _available < _want

_short if condition.is("Available", "False")

_rollout := $"{_updated} of {_want} updated, {_available} available" if {
	_updated < _want
} else := $"waiting for updated pods, with {_old_pods} still running" if {
	_running > _updated
	_available < _running
} else := $"{_old_pods} still running" if {
	_running > _updated
} else := $"{_available} of {_want} updated pods available" if {
	_available < _want
	condition.get("Progressing").reason in _underway
}

_old_pods := common.plural(_running - _updated, "old pod")

_underway := {"NewReplicaSetCreated", "FoundNewReplicaSet", "ReplicaSetUpdated", "DeploymentResumed"}

# Scaling is no rollout: the controller leaves the condition of the last one as it is.
_rolled_out if {
	condition.get("Progressing").reason == "NewReplicaSetAvailable"
	_running == _updated
	_updated > 0
}

default _moved := ""

_moved := field.text(array.concat(c.path, ["lastUpdateTime"])) if {
	c := condition.get("Progressing")
	c.reason in _underway
}

# No deadline watches a Deployment once its rollout is over.
_dated(f) := common.bounded(object.union(f, {"path": c.path, "since": c.since})) if {
	c := condition.get("Available")
	c.status == "False"
} else := finding.at(f, "status.availableReplicas")
