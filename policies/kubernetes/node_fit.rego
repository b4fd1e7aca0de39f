# METADATA
# description: Whether a node, as a look-up gives it, meets each thing that the pod being judged asks of it.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
#   - ref: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
package kubernetes.node_fit

import future.keywords.not

import data.kubernetes.amounts

# The taints by which Kubernetes keeps pods off a node that is not well.
illnesses contains $"node.kubernetes.io/{name}" if {
	some name in ["not-ready", "unreachable", "network-unavailable", "disk-pressure", "memory-pressure", "pid-pressure"]
}

selector := field.map("spec.nodeSelector")

# A node must meet one of these terms, if there are any.
affinity := field.list(["spec", "affinity", "nodeAffinity", _required, "nodeSelectorTerms"])

# The same, for each bound volume that only some nodes can reach.
volume_terms[volume.name] := terms if {
	some source in field.list("spec.volumes")
	claim := {"group": "", "kind": "PersistentVolumeClaim", "name": source.persistentVolumeClaim.claimName}
	volume := {"group": "", "kind": "PersistentVolume", "name": other.text(claim, "spec.volumeName")}
	terms := other.list(volume, "spec.nodeAffinity.required.nodeSelectorTerms")
	terms != []
}

pod_terms(sort_of_affinity) := field.list(["spec", "affinity", sort_of_affinity, _required])

requests[resource] := amounts.requested(snapshot.get(input), resource) if {
	some path in ["spec.initContainers", "spec.containers"]
	some container in field.list(path)
	some resource, _ in container.resources.requests
}

host_ports contains port.hostPort if {
	some container in field.list("spec.containers")
	some port in container.ports
}

requirements(term) := array.concat(object.get(term, "matchExpressions", []), object.get(term, "matchFields", []))

meets_one(_, []) := true

meets_one(node, terms) if {
	some term in terms
	every requirement in requirements(term) {
		meets(node, requirement)
	}
}

meets(node, requirement) if {
	_holds(requirement.operator, values(node, requirement.key), object.get(requirement, "values", []))
}

# The node's value for a label or for its name, as a set of one or none.
values(node, "metadata.name") := {node.name}

values(node, key) := {other.text(node, ["metadata", "labels", key]) | other.has(node, ["metadata", "labels", key])} if {
	key != "metadata.name"
}

is_wanted(node) if {
	meets_one(node, affinity)
	every terms in volume_terms {
		meets_one(node, terms)
	}
}

# The taints that somebody put on the node, and that keep the pod off it.
barriers(node) := {_taint_text(taint) |
	some taint in other.list(node, "spec.taints")
	not taint.key in (illnesses | _passing)
	keeps_off(taint)
}

keeps_off(taint) if {
	taint.effect != "PreferNoSchedule"
	every toleration in field.list("spec.tolerations") {
		not _tolerates(toleration, taint)
	}
}

# All that the node offers to pods. Undefined if the dump does not say.
size(node, resource) := quantity.parse(other.text(node, ["status", "allocatable", resource])) if {
	other.has(node, ["status", "allocatable", resource])
} else := 0 if {
	contains(resource, "/")
	other.has(node, "status.allocatable")
}

too_small(node) := {resource | some resource, amount in requests; size(node, resource) < amount}

# Whether the pods that the dump shows on the node leave too little of a resource, going by their first containers.
is_full(node, resource) if {
	taken := sum([quantity.parse(other.text(pod, ["spec", "containers", 0, "resources", "requests", resource])) |
		some pod in snapshot.list({
			"group": "", "kind": "Pod", "namespace": "*",
			"where": {"spec.nodeName": node.name, "status.phase": "Running"},
		})
	])
	size(node, resource) - taken < requests[resource]
}

has_port_taken(node) if {
	some port in host_ports
	snapshot.list({"group": "", "kind": "Pod", "namespace": "*", "limit": 1, "where": {
		"spec.nodeName": node.name, "status.phase": "Running",
		"spec.containers.*.ports.*.hostPort": $"{port}",
	}}) != []
}

is_shunned(node) if {
	some [key, value] in _shunned
	value in values(node, key)
}

control_plane contains node if {
	some requirement in _worker
	opposite := object.union(requirement, {"operator": {"DoesNotExist": "Exists", "NotIn": "In"}[requirement.operator]})
	some node in snapshot.list({"group": "", "kind": "Node", "selector": {"matchExpressions": [opposite]}, "limit": 20})
}

# A node of the control plane that takes no ordinary pods is no place for this one, unless it asks to go there.
reserved contains node if {
	not _asks_for_control_plane
	_has_workers
	some node in control_plane
	_closed(node)
}

_required := "requiredDuringSchedulingIgnoredDuringExecution"

# A cordon, and what a network plugin sets until it runs.
_passing := {"node.kubernetes.io/unschedulable", "node.cilium.io/agent-not-ready"}

_worker := [
	{"key": "node-role.kubernetes.io/control-plane", "operator": "DoesNotExist"},
	{"key": "node-role.kubernetes.io/master", "operator": "DoesNotExist"},
	{"key": "kubernetes.io/role", "operator": "NotIn", "values": ["master"]},
]

_has_workers if snapshot.list({"group": "", "kind": "Node", "selector": {"matchExpressions": _worker}, "limit": 1})[0]

_closed(node) if other.flag(node, "spec.unschedulable")

_closed(node) if barriers(node) != set()

_asks_for_control_plane if {
	positive := {r.key | some term in affinity; some r in requirements(term); r.operator in {"In", "Exists"}}
	some key in (object.keys(selector) | positive)
	regex.match(`/(control-plane|master|role|hostname)$|^metadata\.name$`, key)
}

_asks_for_control_plane if count(volume_terms) > 0

_holds("In", found, wanted) if found & {value | some value in wanted} != set()

_holds("NotIn", found, wanted) if found & {value | some value in wanted} == set()

_holds("Exists", found, _) if found != set()

_holds("DoesNotExist", found, _) if found == set()

_holds("Gt", found, [bound]) if quantity.parse(found[_]) > quantity.parse(bound)

_holds("Lt", found, [bound]) if quantity.parse(found[_]) < quantity.parse(bound)

_tolerates(toleration, taint) if {
	object.get(toleration, "effect", "") in {"", taint.effect}
	object.get(toleration, "key", "") in {"", taint.key}
	_takes_value(toleration, object.get(taint, "value", ""))
}

_takes_value(toleration, _) if toleration.operator == "Exists"

_takes_value(toleration, value) if toleration.value == value

_takes_value(toleration, "") if not toleration.value

_taint_text(taint) := $"{trim_suffix($"{taint.key}={object.get(taint, "value", "")}", "=")}:{taint.effect}"

# The label and value of each place that holds a pod which this one must not be near.
_shunned contains [term.topologyKey, value] if {
	some term in pod_terms("podAntiAffinity")
	some namespace in object.get(term, "namespaces", [input.namespace])
	some pod in snapshot.list({
		"group": "", "kind": "Pod", "namespace": namespace, "limit": 100,
		"selector": term.labelSelector, "has": "spec.nodeName",
	})
	other.text(pod, "status.phase") in {"Running", "Pending"}
	not other.has(pod, "metadata.deletionTimestamp")
	some value in values({"group": "", "kind": "Node", "name": other.text(pod, "spec.nodeName")}, term.topologyKey)
}
