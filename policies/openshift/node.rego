# METADATA
# title: Machine configuration of a Node
# description: >-
#   The machine config daemon reports in annotations on its Node. The node must have the configuration that its pool
#   has given it.
# related_resources:
#   - ref: https://github.com/openshift/machine-config-operator/blob/863a5383c25672975ac19296e4da0b9636bdcf4c/pkg/daemon/constants/constants.go
# custom:
#   project: OpenShift
#   checks:
#     core: [Node]
#   reasons:
#     MachineConfigDegraded:
#       meaning: The machine config daemon cannot update this node, which holds up its pool.
#       next: Fix what the message names. The log of the machine-config-daemon pod on this node has the details.
#     MachineConfigUnreconcilable:
#       meaning: A MachineConfig asks for a change that cannot be made to a running node.
#       next: Delete or correct the MachineConfig that makes the change which the message names.
#     MachineConfigUpdating:
#       meaning: The node is being drained, updated and restarted.
#       next: Wait. A drain that takes long is usually held by a PodDisruptionBudget.
package openshift.node

import data.lib.finding
import data.openshift.updates

findings := {finding.cause(object.union(finding.degraded($"MachineConfig{_state}", message), _place))} if {
	_state in {"Degraded", "Unreconcilable"}
	message := finding.first_text([field.text(_annotation("reason")), $"its machine config daemon is {_state}"])
} else := {finding.at(finding.progressing("MachineConfigUpdating", message), _annotation("state"))} if {
	_updating
	message := $"being updated to {field.text(_annotation("desiredConfig"))}"
}

_annotation(name) := ["metadata", "annotations", $"machineconfiguration.openshift.io/{name}"]

_state := field.text(_annotation("state"))

_updating if _state in {"Working", "Rebooting"}

_updating if {
	_state == "Done"
	field.text(_annotation("desiredConfig")) != field.text(_annotation("currentConfig"))
}

_place := {"path": _annotation("state"), "since": finding.first_text(_reported)}

# An annotation has no time, but the pool's condition that quotes it does.
_reported := [c.since |
	some pool in updates.pools
	c := other.condition(pool, "NodeDegraded")
	contains(c.message, $"Node {input.name} is reporting")
]
