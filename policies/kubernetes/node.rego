# METADATA
# title: Node
# description: >-
#   Degraded when not Ready, silent, or under pressure. A node that has never been Ready gets ten minutes to join.
#   A cordoned one that is otherwise well is Suspended. One that is being removed gets ten minutes to go.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/nodelifecycle/node_lifecycle_controller.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/nodestatus/setters.go
# custom:
#   project: Kubernetes
#   source_note: The cluster autoscaler's taint and the problem detector's conditions were not checked at source.
#   kinds:
#     core: [Node]
#   reasons:
#     NodeStatusUnknown:
#       meaning: The kubelet has stopped reporting. The machine is down, cut off, or too starved to answer.
#       next: Check the machine and the kubelet's log. If it is gone for good, delete the Node so that its pods move.
#     KubeletNotReady:
#       meaning: The kubelet runs, but its container runtime or network plugin does not work.
#       next: Read the message, and check the runtime and the network plugin's pod on that node.
#     KubeletHasDiskPressure:
#       meaning: The node is short of disk, so it evicts pods and takes no new ones.
#       next: Free or add disk space; images, logs and emptyDir volumes are the usual causes.
#     KubeletHasInsufficientMemory:
#       meaning: The node is short of memory, so it evicts pods.
#       next: Give its pods requests that match what they use, or add memory.
package kubernetes.node

import data.kubernetes.common
import data.lib.finding
import data.lib.lifecycle

findings := common.settle(_observed) if {
	lifecycle.deleting
} else := {_scaled_down} if {
	_scaled_down
} else := {f | some f in _observed; f.status == "Degraded"} if {
	_failing
} else := common.settle(_observed)

superseded := {"label": "node being removed", "unless_failed": true} if _leaving

polarity := {"KernelDeadlock": "negative", "ReadonlyFilesystem": "negative", "EtcdIsVoter": "neutral"}

_leaving if lifecycle.deleting

_leaving if _scaled_down

# The cluster autoscaler stops the machine first, and the Node outlives it for some minutes.
_scaled_down := common.bounded(finding.from("Progressing", condition.get("Ready"))) if {
	not condition.is("Ready", "True")
	some taint in field.list("spec.taints")
	taint.key == "ToBeDeletedByClusterAutoscaler"
}

_failing if {
	some f in _observed
	f.status == "Degraded"
}

_observed contains {"status": "Healthy", "reason": "Ready", "message": "the kubelet is ready"} if {
	condition.is("Ready", "True")
}

_observed contains _unready(condition.get("Ready")) if not condition.is("Ready", "True")

_observed contains finding.partial(finding.from("Degraded", condition.get(name))) if {
	some name in ["MemoryPressure", "DiskPressure", "PIDPressure", "KernelDeadlock", "ReadonlyFilesystem"]
	condition.is(name, "True")
}

_observed contains _unready(condition.get("NetworkUnavailable")) if condition.is("NetworkUnavailable", "True")

_observed contains finding.at(finding.suspended("Cordoned", "it takes no new pods"), "spec.unschedulable") if {
	field.flag("spec.unschedulable")
	condition.is("Ready", "True")
}

_unready(c) := common.bounded(finding.down(finding.from("Progressing", c))) if {
	c.status != "Unknown"
	snapshot.time(c.since) - snapshot.time(field.text("metadata.creationTimestamp")) < 30
} else := finding.headline(finding.down(finding.from("Degraded", c)))
