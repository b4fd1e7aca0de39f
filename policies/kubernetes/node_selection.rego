# METADATA
# description: The nodes that a pod's selector, affinity and volumes take in, and what the nodes have if there are none.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
package kubernetes.node_selection

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.node_fit
import data.kubernetes.selectors

list(query) := snapshot.list(object.union({"group": "", "kind": "Node"}, query))

# A dump may hold only some nodes, and "no node" is a claim about all of them.
_all_in_dump if {
	total := to_number(common.captures(`0/(\d+) nodes`, condition.get("PodScheduled").text)[0][1])
	total > 0
	count(list({"limit": total})) == total
}

most := 100

# The nodes that the nodeSelector takes in. Undefined where there are too many to compare for each pod.
_selected := {node | some node in found} - node_fit.reserved if {
	_all_in_dump
	found := list({"labels": node_fit.selector, "limit": most + 1})
	count(found) <= most
}

wanted := _selected if {
	node_fit.affinity == []
	count(node_fit.volume_terms) == 0
} else := {node | some node in _selected; node_fit.is_wanted(node)} if {
	_selected
}

default _noun := "node"

_noun := "worker node" if {
	some node in node_fit.reserved
	node in list({"labels": node_fit.selector, "where": {"metadata.name": node.name}})
	node_fit.is_wanted(node)
}

# What no node meets, as {text, next}.
unmatched := {
	"text": $"no {_noun} meets its nodeSelector {selectors.text({"matchLabels": node_fit.selector})}: {_instead(wants)}",
	"next": "Fix the nodeSelector, or give a node those labels.",
} if {
	_selected == set()
	wants := selectors.requirements({"matchLabels": node_fit.selector})
	wants != []
} else := {
	"text": $"no {_noun} meets its node affinity {_terms_text(node_fit.affinity)}",
	"next": "Fix the required node affinity, or give a node the labels that it asks for.",
} if {
	_none_meets(node_fit.affinity)
} else := {
	"text": $"its volume {name} can be used only on a node with {_terms_text(terms)}",
	"next": "Bring back a node that can reach the volume, or let the pod run where the volume is.",
} if {
	[name, terms] := min({[volume, needs] | some volume, needs in node_fit.volume_terms; _none_meets(needs)})
}

_none_meets(terms) if {
	_selected != set()
	every node in _selected {
		not node_fit.meets_one(node, terms)
	}
}

_terms_text(terms) := $"{concat(" or ", texts)}: {_instead(wants)}" if {
	texts := [selectors.text({"matchExpressions": node_fit.requirements(term)}) | some term in terms]
	wants := [requirement | some term in terms; some requirement in node_fit.requirements(term)]
}

# What the nodes have for the labels that none of them has right, or else that no one node has them all.
_instead(wants) := concat(", and ", {_offered(want.key) | some want in unmet}) if {
	unmet := [want | some want in wants; not _met(want)]
	unmet != []
} else := "each of those is on some node, but none that it may use has all"

_pool := [node | some node in list({"limit": most}); not node in node_fit.reserved]

_met(want) if {
	some node in _pool
	node_fit.meets(node, want)
}

_met(want) if {
	want.operator == "In"
	want.key != "metadata.name"
	some node in list({"selector": {"matchExpressions": [want]}, "limit": 10})
	not node in node_fit.reserved
}

_offered(key) := $"the nodes have {key} {common.listed(found)}" if {
	labelled := list({"selector": {"matchExpressions": [{"key": key, "operator": "Exists"}]}, "limit": most})
	found := {value |
		some node in array.concat(_pool, labelled)
		not node in node_fit.reserved
		some value in node_fit.values(node, key)
	}
	found != set()
} else := $"none has the label {key}"
