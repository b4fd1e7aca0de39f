# METADATA
# title: MachineConfigPool
# description: Every machine must be updated. A pause explains a pending update, but not a degraded pool.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/machineconfiguration/v1/types.go
# custom:
#   project: OpenShift
#   kinds:
#     machineconfiguration.openshift.io: [MachineConfigPool]
#   context: [Node]
package openshift.machine_config_pool

import data.lib.counts
import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{
		"ready": ["Updated"],
		"bad": ["Degraded", "NodeDegraded", "RenderDegraded", "ImageBuildDegraded", "PinnedImageSetsDegraded"],
		"busy": ["Updating"],
		"waiting": ["*"],
		"paused": "spec.paused",
		"live": true,
	},
	_behind,
)

# A configuration that cannot be rendered is no node's fault.
edges contains edge.blocks(node) if {
	not condition.is("RenderDegraded", "True")
	some node in _nodes
	_holds_up(node)
}

# A cordoned node counts as unavailable, so the pool starts on no other.
edges contains edge.blames(node, "Cordoned", "it is cordoned, which holds up the update of its pool") if {
	not condition.is("Degraded", "True")
	{member | some member in _nodes; _in_hand(member)} == set()
	field.number("status.updatedMachineCount", 0) < field.number("status.machineCount", 0)
	some node in _nodes
	other.flag(node, "spec.unschedulable")
}

# The selectors of pools overlap, but a node has the rendered configuration of only one.
_nodes contains node if {
	some node in snapshot.list({"group": "", "kind": "Node", "namespace": "*"})
	regex.replace(_said(node, "desiredConfig"), `-[0-9a-f]+$`, "") == $"rendered-{input.name}"
}

_said(node, name) := other.text(node, ["metadata", "annotations", $"machineconfiguration.openshift.io/{name}"])

_holds_up(node) if _in_hand(node)

_holds_up(node) if other.condition(node, "Ready").status != "True"

_in_hand(node) if _said(node, "state") != "Done"

_in_hand(node) if _said(node, "desiredConfig") != _said(node, "currentConfig")

_behind contains finding.cause(counts.short("Updating", updated)) if {
	field.has("status.updatedMachineCount")
	updated := counts.at("status.updatedMachineCount", field.number("status.machineCount", 0), "machines updated")
}
