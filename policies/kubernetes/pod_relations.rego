# METADATA
# description: What a pod that is not well depends on, and whether it still matters.
package kubernetes.pod_relations

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.containers
import data.kubernetes.pod_waits
import data.lib.edge

requires contains {"group": "", "kind": _kinds[match[1]], "name": match[2], "message": match[0]} if {
	_unfinished
	some complaint in _complaints
	some match in regex.find_all_string_submatch_n(
		`(secret|configmap|persistentvolumeclaim) "([^"]+)" not found`,
		complaint, -1,
	)
}

requires contains target if {
	_phase == "Pending"
	_unfinished
	some target in _claims | _mounted
	snapshot.collected(target)
}

edges contains edge.blocks(pod_waits.node) if {
	_phase != "Failed"
	pod_waits.node_is_down
}

# A late-binding claim waits for the pod in turn, so it is a cause only if the scheduler or the kubelet says so.
edges contains edge.blocks(claim) if {
	some complaint in _complaints
	regex.match(`(?i)volume`, complaint)
	some claim in _claims
}

edges contains edge.blocks(claim) if {
	_phase == "Pending"
	not pod_waits.unscheduled
	some claim in _claims
}

edges contains edge.blames({"group": "", "kind": match[1], "name": match[2]}, "KeyNotFound", match[0]) if {
	some complaint in _complaints
	some match in regex.find_all_string_submatch_n(`couldn't find key \S+ in (Secret|ConfigMap) \S+/(\S+)`, complaint, 1)
}

superseded := {"label": "retried Job pod"} if {
	common.owner.kind == "Job"
	_attempt_failed
	_job_goes_on
} else := {"label": "replaced pod"} if {
	_phase == "Failed"
	_replaced
} else := {"label": "terminating pod"} if {
	_terminating
	common.owner.kind == "ReplicaSet"
	other.number(snapshot.owner(input), "spec.replicas", 1) == 0
} else := {"label": "terminating pod", "unless_failed": true} if {
	_terminating
	_dispensable
} else := {"label": "failed pod of a healthy owner", "if_owner_healthy": true} if {
	_phase == "Failed"
}

_kinds := {"secret": "Secret", "configmap": "ConfigMap", "persistentvolumeclaim": "PersistentVolumeClaim"}

_phase := field.text("status.phase")

_terminating if field.has("metadata.deletionTimestamp")

_unfinished if {
	_phase in {"Pending", "Running"}
	not _terminating
}

_complaints contains pod_waits.unscheduled.message

_complaints contains pod_waits.obstacle.message

_complaints contains c.state.waiting.message if {
	some c in containers.statuses
	c.state.waiting.reason == "CreateContainerConfigError"
	is_string(c.state.waiting.message)
}

_claims contains {"group": "", "kind": "PersistentVolumeClaim", "name": name} if {
	some volume in field.list("spec.volumes")
	name := volume.persistentVolumeClaim.claimName
	is_string(name)
}

_mounted contains {"group": "", "kind": kind, "name": name} if {
	some volume in field.list("spec.volumes")
	some kind, [source, key] in {"ConfigMap": ["configMap", "name"], "Secret": ["secret", "secretName"]}
	not volume[source].optional == true
	name := volume[source][key]
	is_string(name)
}

_attempt_failed if _phase == "Failed"

_attempt_failed if containers.crashing

_job_goes_on if {
	job := snapshot.owner(input)
	not other.condition(job, "Failed").status == "True"
	not other.condition(job, "FailureTarget").status == "True"
}

_job_goes_on if _sibling_in({"Succeeded", "Running", "Pending"})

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

# Without the owner, its other pods are the evidence.
_sibling_in(phases) if {
	not snapshot.owner(input)
	some phase in phases
	snapshot.list({
		"group": "", "kind": "Pod", "limit": 1,
		"where": {"metadata.ownerReferences.*.name": common.owner.name, "status.phase": phase},
	}) != []
}

_dispensable if common.owner.kind in {"ReplicaSet", "ReplicationController", "Job"}

_dispensable if _phase == "Succeeded"
