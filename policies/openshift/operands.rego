# METADATA
# description: What a ClusterOperator's complaints lead to. It reports on its workloads, its nodes and other operators.
package openshift.operands

import data.lib.edge

edges contains edge.explains(node) if {
	some node in _nodes
	node.name in _words
}

# An operator's pods run once on each control plane node, so one is missing while such a node is out.
edges contains edge.explains(node) if {
	_lacks_control_plane
	some node in _control_plane
}

edges contains edge.blames(node, "Cordoned", "it is cordoned, so the pod that belongs on it cannot start") if {
	_lacks_control_plane
	some node in _control_plane
	other.flag(node, "spec.unschedulable")
	other.text(node, ["metadata", "annotations", "machineconfiguration.openshift.io/state"]) in {"", "Done"}
}

edges contains edge.explains(node) if {
	regex.match(`(?i)awaiting \d+ nodes|available (DNS|node-resolver) pods|daemonset \S+ is not ready`, _said)
	some node in _nodes
	other.condition(node, "Ready").status != "True"
}

# Several operators watch the control plane's nodes. Where the dump lacks the lost one, the first speaks for the rest.
edges contains edge.explains(_witnesses[0]) if {
	_echoes_lost_node
	lost := _words_of(other.condition(_witnesses[0], "Degraded").message)
	{node | some node in _nodes; node.name in lost} == set()
}

edges contains edge.explains(pool) if {
	input.name == "machine-config"
	some pool in _all("machineconfiguration.openshift.io", "MachineConfigPool", "*")
	_waits_for(pool)
}

edges contains edge.explains(controller) if {
	input.name == "ingress"
	some controller in _all("operator.openshift.io", "IngressController", "*")
}

edges contains edge.explains(machines) if {
	input.name == "control-plane-machine-set"
	some machines in _all("machine.openshift.io", "ControlPlaneMachineSet", "*")
}

# The console and the login page are checked through their routes.
edges contains edge.explains(ingress) if {
	ingress := snapshot.get({"group": input.group, "kind": input.kind, "name": "ingress"})
	other.condition(ingress, "Available").status == "False"
	some c in _complaints
	regex.match(`Route|Ingress`, c.reason)
}

# A workload that fails beside an operator that complains of something else is another problem.
edges contains edge.explains(workload) if {
	regex.match(`(?i)pods?\b|deployment|daemonset|statefulset|replica|instances|rollout|container|endpoints|\bjob`, _said)
	some related in field.list("status.relatedObjects")
	related.resource == "namespaces"
	is_string(related.name)
	startswith(related.name, "openshift-")
	some workload in _workloads(related.name)
}

_workloads(namespace) := {ref |
	some kind, group in {"Deployment": "apps", "DaemonSet": "apps", "StatefulSet": "apps", "CronJob": "batch", "Pod": ""}
	some ref in _all(group, kind, namespace)
	not _has_workload(ref)
}

_has_workload(ref) if snapshot.owner(ref).group in {"apps", "batch"}

_all(group, kind, namespace) := snapshot.list({"group": group, "kind": kind, "namespace": namespace})

_complaints contains c if {
	some name, status in {"Available": "False", "Degraded": "True", "Progressing": "True"}
	c := condition.get(name)
	c.status == status
}

_said := concat("\n", [$"{c.reason} {c.message}" | some c in _complaints])

_words := _words_of(_said)

_words_of(text) := {word | some word in regex.find_n(`[a-z0-9]([a-z0-9.-]*[a-z0-9])?`, text, -1)}

_nodes := _all("", "Node", "*")

_control_plane contains node if {
	some node in _nodes
	some role in ["master", "control-plane"]
	other.has(node, ["metadata", "labels", $"node-role.kubernetes.io/{role}"])
}

_lacks_control_plane if {
	some c in _complaints
	regex.match(`(API|OAuth)ServerDeployment_UnavailablePod`, c.reason)
	not contains(lower(c.message), "crash")
}

_lacks_control_plane if _lacks_machine

_lacks_machine if {
	input.name == "control-plane-machine-set"
	some c in _complaints
	c.reason == "UnavailableReplicas"
}

_echoes_lost_node if _lacks_machine

_echoes_lost_node if {
	some c in _complaints
	c.reason == "NodeController_MasterNodesReady"
}

_witnesses := [operator |
	some operator in _all(input.group, input.kind, "*")
	c := other.condition(operator, "Degraded")
	c.status == "True"
	contains(c.reason, "NodeController_MasterNodesReady")
]

_waits_for(pool) if {
	pool.name in _words
	contains(lower(_said), "pool")
}

# An update of the operator is not over until the control plane has it.
_waits_for(pool) if {
	pool.name == "master"
	condition.is("Progressing", "True")
}
