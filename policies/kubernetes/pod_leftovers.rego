# METADATA
# description: Whether a pod that is not well still matters, or was replaced, retried or is on its way out.
package kubernetes.pod_leftovers

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.pod_failures

superseded := {"label": "retried Job pod"} if {
	common.owner.kind == "Job"
	_retried
} else := {"label": "pod from before its CronJob's last success"} if {
	common.owner.kind == "Job"
	not snapshot.owner(input)
	_later_run_succeeded
} else := {"label": "replaced pod"} if {
	_phase == "Failed"
	_replaced
} else := {"label": "debugging pod"} if {
	_debugging
} else := {"label": "terminating pod"} if {
	_terminating
	common.owner.kind == "ReplicaSet"
	other.number(snapshot.owner(input), "spec.replicas", 1) == 0
} else := {"label": "terminating pod", "unless_failed": true} if {
	_terminating
	common.owner.kind in {"ReplicaSet", "ReplicationController", "Job"}
} else := {"label": "terminating pod", "unless_failed": true, "if_owner_healthy": true} if {
	_terminating
	not _static
} else := {"label": "failed pod of a healthy owner", "if_owner_healthy": true} if {
	_phase == "Failed"
	not _static
}

# A Node owns its static pods, but its health says nothing about them.
_static if common.owner.kind == "Node"

_phase := field.text("status.phase")

_index := ["metadata", "labels", "batch.kubernetes.io/job-completion-index"]

_terminating if field.has("metadata.deletionTimestamp")

_retried if {
	_attempt_failed
	_job_goes_on
}

_retried if {
	_phase == "Failed"
	_index_succeeded
}

_attempt_failed if _phase == "Failed"

_attempt_failed if pod_failures.crashing

_job_goes_on if {
	job := snapshot.owner(input)
	not other.condition(job, "Failed").status == "True"
	not other.condition(job, "FailureTarget").status == "True"
	not _lost_an_index(job)
}

_job_goes_on if {
	_phase == "Failed"
	not field.has(_index)
	_sibling_in({"Succeeded", "Running", "Pending"})
}

# In a Job that has failed, an index that succeeded on a later try is not the cause.
_index_succeeded if {
	index := field.text(_index)
	index != ""
	snapshot.list({
		"group": "", "kind": "Pod", "limit": 1,
		"labels": {_index[2]: index},
		"where": {"metadata.ownerReferences.*.name": common.owner.name, "status.phase": "Succeeded"},
	}) != []
}

_lost_an_index(job) if {
	other.text(job, "status.failedIndexes") != ""
	not other.has(job, "spec.successPolicy")
}

# These controllers do not count a failed pod among their replicas.
_replaced if {
	common.owner.kind in {"ReplicaSet", "ReplicationController"}
	owner := snapshot.owner(input)
	other.number(owner, "status.replicas", 0) >= other.number(owner, "spec.replicas", 1)
}

_replaced if {
	common.owner.kind in {"ReplicaSet", "ReplicationController"}
	_sibling_in({"Running", "Pending"})
}

# Without the ReplicaSet, a running pod of another revision shows that the Deployment has moved on.
_replaced if {
	common.owner.kind == "ReplicaSet"
	not snapshot.owner(input)
	some pod in _alike("Running")
	_deployment_of(pod) == _deployment_of(snapshot.get(input))
}

_deployment_of(pod) := trim_suffix(_owner_name(pod), other.text(pod, "metadata.labels.pod-template-hash"))

# A CronJob names its Jobs by the minute that they were due.
_later_run_succeeded if {
	[_, cronjob, minute] := common.captures(`^(.*)-(\d{8,10})$`, common.owner.name)[0]
	some pod in _alike("Succeeded")
	[_, name, later] := common.captures(`^(.*)-(\d{8,10})$`, _owner_name(pod))[0]
	name == cronjob
	later > minute
}

# A person's shell, from `oc debug` or `kubectl debug node`, ends with the code of its last command.
_debugging if field.has(["metadata", "annotations", "debug.openshift.io/source-container"])

_debugging if {
	startswith(input.name, "node-debugger-")
	field.flag("spec.hostPID")
}

_alike(phase) := snapshot.list({
	"group": "", "kind": "Pod", "limit": 100, "newest": true,
	"where": {"spec.containers.*.name": field.text("spec.containers.0.name"), "status.phase": phase},
})

_owner_name(pod) := other.text(pod, "metadata.ownerReferences.0.name")

# Without the owner, its other pods are the evidence.
_sibling_in(phases) if {
	not snapshot.owner(input)
	some phase in phases
	snapshot.list({
		"group": "", "kind": "Pod", "limit": 1,
		"where": {"metadata.ownerReferences.*.name": common.owner.name, "status.phase": phase},
	}) != []
}
