# METADATA
# description: Why the scheduler finds no node for a pod, from a comparison of its spec with the Nodes.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/scheduler/framework/types.go
#   - ref: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
package kubernetes.pod_placement

import future.keywords.not

import data.kubernetes.amounts
import data.kubernetes.common
import data.kubernetes.node_fit
import data.kubernetes.node_selection
import data.kubernetes.selectors
import data.lib.edge

# The rest repeats, for preemption, what the first sentence says.
verdict := regex.replace(
	condition.get("PodScheduled").text,
	`\.? (no new claims to deallocate|preemption:).*|\. not found$`, "",
)

# What keeps the pod off the nodes, as a list of {text, next}. The first gives the advice.
default obstacles := []

obstacles := [node_selection.unmatched] if {
	_looked_at_nodes
} else := [obstacle | some group in [_out, _taints, _shortages, _neighbours]; some obstacle in group] if {
	_looked_at_nodes
}

edges contains edge.blocks(node) if {
	some node in _lost
	not node in _cordoned
}

edges contains edge.blames(node, "Cordoned", "is cordoned, and a pod that would fit there fits nowhere else") if {
	some node in _cordoned
}

# A claim that is absent or unbound stops the scheduler before it tries any node.
_looked_at_nodes if {
	condition.is("PodScheduled", "False")
	not regex.match(`(?i)persistentvolumeclaim|gated|scheduling gates`, verdict)
}

_tainted contains node if {
	some node in node_selection.list({"labels": node_fit.selector, "has": "spec.taints", "limit": node_selection.most})
	node in node_selection.wanted
	node_fit.barriers(node) != set()
}

_open := (node_selection.wanted - _tainted) - _lost

# The nodes that would take the pod if they were in service.
_lost contains node if {
	_looked_at_nodes
	regex.match(`unschedulable|taint|not ready`, verdict)
	not regex.match(`pod affinity rules|available persistent volumes`, verdict)
	some where in ({{"spec.unschedulable": "true"}} | {{"spec.taints.*.key": key} | some key in node_fit.illnesses})
	some node in node_selection.list({"labels": node_fit.selector, "where": where, "limit": 10})
	_is_closed(node)
	not node in node_fit.reserved
	node_fit.is_wanted(node)
	node_fit.barriers(node) == set()
	node_fit.too_small(node) == set()
	not node_fit.is_shunned(node)
	not node_fit.has_port_taken(node)
	every resource in _insufficient {
		not node_fit.is_full(node, resource)
	}
}

_is_closed(node) if _is_ill(node)

_is_closed(node) if {
	other.flag(node, "spec.unschedulable")
	node_fit.keeps_off({"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"})
}

_is_ill(node) if {
	some taint in other.list(node, "spec.taints")
	taint.key in node_fit.illnesses
	node_fit.keeps_off(taint)
}

_cordoned contains node if {
	some node in _lost
	not _is_ill(node)
}

_out contains {"text": $"it would fit on {_which(nodes)} {state}", "next": next} if {
	some [nodes, state, next] in [
		[_cordoned, "cordoned", "Run `kubectl uncordon` once the work on the node is done, or add a node like it."],
		[_lost - _cordoned, "not in working order", "Fix or replace the node."],
	]
	nodes != set()
}

_which(nodes) := $"{_names(nodes)}, which is" if {
	count(nodes) == 1
} else := $"{_names(nodes)}, which are"

_names(nodes) := common.listed({node.name | some node in nodes})

_taints contains {
	"text": $"it does not tolerate the taint {common.listed(taints)} on {_names(_tainted)}",
	"next": "Add a toleration to the pod if it belongs on those nodes, or take the taint off.",
} if {
	# Where other nodes are open to it, the tainted ones are meant for other work.
	_open == set()
	taints := {taint | some node in _tainted; some taint in node_fit.barriers(node)}
	taints != set()
}

_insufficient contains match[1] if some match in common.captures(`Insufficient ([\w./-]*\w)`, verdict)

_shortages contains _shortage(resource, $"it requests {amounts.text(resource, amount)} of {resource}") if {
	some resource in _insufficient
	amount := node_fit.requests[resource]
}

_shortage(resource, request) := {
	"text": $"{request}, and the largest node that it may use has {amounts.text(resource, largest)}",
	"next": $"Lower the request for {resource}, or add a larger node.",
} if {
	every node in _open {
		node_fit.size(node, resource) < node_fit.requests[resource]
	}
	largest := max({node_fit.size(node, resource) | some node in _open})
} else := {
	"text": $"{request}, which is more than any node that it may use has free",
	"next": $"Lower the requests for {resource} of this pod or of others, or add a node.",
}

_neighbours contains {"text": $"its pod {name} {wording} {selectors.text(term.labelSelector)}", "next": next} if {
	some [key, name, said, verb] in [
		["podAntiAffinity", "anti-affinity", `match pod anti-affinity|affinity/anti-affinity`, "rules out each"],
		["podAffinity", "affinity", `match pod affinity`, "needs a"],
	]
	regex.match(said, verdict)
	some term in node_fit.pod_terms(key)
	wording := $"{verb} {term.topologyKey} that has a pod with"
	next := $"Make the pod {name} preferred in place of required, or add a place that meets it."
}

_neighbours contains {
	"text": $"its pods must be spread over {spread.topologyKey} with a skew of at most {spread.maxSkew}",
	"next": "Add room where the pods are fewest, or set whenUnsatisfiable to ScheduleAnyway.",
} if {
	contains(verdict, "topology spread")
	some spread in field.list("spec.topologySpreadConstraints")
	spread.whenUnsatisfiable == "DoNotSchedule"
}

_neighbours contains {
	"text": $"it needs host port {common.listed(node_fit.host_ports)}",
	"next": "Remove the pod that holds the port on the node, or use another hostPort.",
} if {
	contains(verdict, "free ports")
	node_fit.host_ports != set()
}
