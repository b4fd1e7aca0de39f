# METADATA
# description: What a pod that is not well depends on.
package kubernetes.pod_relations

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.containers
import data.kubernetes.pod_waits
import data.lib.edge

requires contains {"group": "", "kind": _kinds[match[1]], "name": match[2], "message": match[0]} if {
	_unfinished
	some complaint in _complaints
	some match in common.captures(`(secret|configmap|persistentvolumeclaim) "([^"]+)" not found`, complaint)
}

requires contains target if {
	_phase == "Pending"
	_unfinished
	some target in (_claims | _mounted)
	snapshot.collected(target)
}

edges contains edge.blocks(pod_waits.node) if {
	_phase != "Failed"
	pod_waits.node_is_down
}

edges contains edge.explains(pod_waits.node) if startswith(field.text("status.message"), "The node ")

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
	some match in common.captures(`couldn't find key \S+ in (Secret|ConfigMap) \S+/(\S+)`, complaint)
}

_kinds := {"secret": "Secret", "configmap": "ConfigMap", "persistentvolumeclaim": "PersistentVolumeClaim"}

_phase := field.text("status.phase")

_unfinished if {
	_phase in {"Pending", "Running"}
	not field.has("metadata.deletionTimestamp")
}

_complaints contains pod_waits.unscheduled.message

_complaints contains event.message if some event in pod_waits.obstacles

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
