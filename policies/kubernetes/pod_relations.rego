# METADATA
# description: What a pod that is not well depends on.
package kubernetes.pod_relations

import future.keywords.not

import data.kubernetes.amounts
import data.kubernetes.common
import data.kubernetes.containers
import data.kubernetes.pod_images
import data.kubernetes.pod_waits
import data.lib.edge
import data.lib.finding

requires contains target if {
	some target in _needed
	amounts.full_quotas(target.kind) == []
}

# An object that a quota keeps from being created is not where the trail ends.
over_quota contains finding.since(finding.degraded("QuotaExceeded", message), common.unready_since) if {
	some [target, full] in _barred
	message := $"{target.kind} {target.name} is absent, and quota {full.quota.name} admits no more"
}

edges contains edge.blames(full.quota, "QuotaExceeded", message) if {
	some [target, full] in _barred
	message := $"{full.message}, and {target.kind} {target.name} is absent"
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
	some match in common.captures(`couldn't find key \S+ in (Secret|ConfigMap) \S+/(\S+)`, complaint)
}

_needed contains {"group": "", "kind": _kinds[match[1]], "name": match[2], "message": match[0]} if {
	_unfinished
	some complaint in _complaints
	some match in common.captures(`(secret|configmap|persistentvolumeclaim) "([^"]+)" not found`, complaint)
}

_needed contains target if {
	_phase == "Pending"
	_unfinished
	some target in (_claims | _mounted)
	snapshot.collected(target)
}

_needed contains target if {
	_unfinished
	some target in pod_images.absent_secrets
}

_barred contains [target, amounts.full_quotas(target.kind)[0]] if {
	some target in _needed
	not snapshot.get(target)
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
