# METADATA
# title: OpenShift machine sets
# description: The wanted machines must be ready. An inactive control plane set acts on nothing, and is Suspended.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/machine/v1beta1/types_machineset.go
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/machine/v1/types_controlplanemachineset.go
# custom:
#   project: OpenShift
#   kinds:
#     machine.openshift.io: [ControlPlaneMachineSet, MachineSet]
package openshift.machine_set

import data.lib.counts
import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{
		"good": ["Available"],
		"bad": ["Degraded", "Error"],
		"busy": ["Progressing"],
	},
	_own,
)

# A Machine stays Running while its node is down.
edges contains edge.blocks(node) if {
	some machine in snapshot.owned(input)
	name := other.text(machine, "status.nodeRef.name")
	name != ""
	node := snapshot.get({"group": "", "kind": "Node", "name": name})
	other.condition(node, "Ready").status != "True"
}

_ready := counts.at("status.readyReplicas", field.number("spec.replicas", 1), "machines ready")

_own contains counts.judge("MachinesReady", "MachinesNotReady", _ready) if field.map("status") != {}

_own contains finding.at(finding.degraded(reason, message), "status.errorReason") if {
	reason := field.text("status.errorReason")
	reason != ""
	message := finding.first_text([field.text("status.errorMessage"), reason])
}

_own contains finding.at(finding.suspended("Inactive", "spec.state is Inactive"), "spec.state") if {
	field.text("spec.state") == "Inactive"
}
