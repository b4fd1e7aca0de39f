# METADATA
# title: Cluster API Machine
# description: >-
#   Ready must be True and the Machine must have a Node. Ready False is a failure once the Node has joined and had
#   time to start, or where the provider's reason says that it failed.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/core/reconcilers/machine/machine_controller_status.go
# custom:
#   project: Cluster API
#   kinds:
#     cluster.x-k8s.io: [Machine]
#   context: [Cluster.cluster.x-k8s.io, MachineDeployment.cluster.x-k8s.io]
#   reasons:
#     NotReady:
#       meaning: The bootstrap data, the instance or the Node is not ready.
#       next: The message names the part. For a Node, look at the kubelet in the workload cluster.
#     CreateError:
#       meaning: The provider could not create the instance and will not try again.
#       next: Correct the machine template, then delete the Machine so that it is replaced.
#     UpdateError:
#       meaning: The instance is gone or beyond repair.
#       next: Delete the Machine so that it is replaced.
package clusterapi.machine

import data.clusterapi.family
import data.clusterapi.styles
import data.clusterapi.verdict
import data.lib.edge
import data.lib.finding

findings := verdict.judge(_profile, union({_without_node, _provider_failures, _silent_node}))

notes := verdict.remarks(findings)

polarity := verdict.polarity

edges contains edge.blocks(family.reference(path)) if {
	some path in ["spec.infrastructureRef", "spec.bootstrap.configRef"]
}

# The Node is in the same dump only where a cluster manages itself.
edges contains edge.explains({"group": "", "kind": "Node", "name": _node}) if _node != ""

_node := field.text("status.nodeRef.name")

default _profile := {"summary": ["Ready"], "established": true}

_profile := {"summary": ["Ready"]} if {
	_node == ""
} else := {"summary": ["Ready"]} if {
	styles.new.Updating.status == "True"
} else := {"summary": ["Ready"], "patience": "20m"} if {
	_node_is_starting
}

_node_is_starting if verdict.false_since_before(styles.new.Ready, styles.new.InfrastructureReady)

_node_is_starting if contains(styles.new.Ready.message, "cni plugin not initialized")

# These mirror the provider's own objects, which the dump may lack.
_provider_failures contains finding.origin(finding.from("Degraded", c)) if {
	some name in ["InfrastructureReady", "BootstrapConfigReady"]
	c := styles.new[name]
	c.status == "False"
	verdict.unmet(c) == "Degraded"
}

# Ready is Unknown for this, as it is when only the connection to the workload cluster is down.
_silent_node contains finding.from("Degraded", styles.new.Ready) if verdict.node_is_silent(styles.new.Ready)

# The old-style Ready leaves the Node out.
_without_node contains finding.at(finding.progressing("WaitingForNode", message), "status.phase") if {
	field.text("status.phase") == "Provisioned"
	_node == ""
	message := "the instance runs, and its Node has not joined yet"
}
