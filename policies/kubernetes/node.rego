# METADATA
# title: Node
# description: >-
#   Degraded when not Ready, silent or under pressure, or when its problem detector reports a fault. A node that has
#   never been Ready gets ten minutes to join. A cordoned one that is otherwise well is Suspended. One that is being
#   removed gets ten minutes to go.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/nodelifecycle/node_lifecycle_controller.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/nodestatus/setters.go
# custom:
#   project: Kubernetes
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
import data.kubernetes.node_faults
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := {_with_budget(f) | some f in common.settle(_observed)} if {
	lifecycle.deleting
} else := {_scaled_down} if {
	_scaled_down
} else := {_restarting} if {
	_restarting
} else := {f | some f in _observed; f.status == "Degraded"} if {
	_failing
} else := common.settle(_observed)

superseded := {"label": "node being removed", "unless_failed": true} if _leaving

edges contains edge.explains(pod) if {
	node_faults.lacks_network(condition.get("Ready"))
	some pod in node_faults.plugin_pods(input.name)
}

edges contains edge.blames(budget, "EvictionBlocked", $"allows no disruption, so pod {pod} cannot be evicted") if {
	_draining
	some [budget, pod] in _held
}

notes contains {"reason": "EvictionBlocked", "message": message, "path": "spec.unschedulable"} if {
	field.flag("spec.unschedulable")
	not _draining
	count(_movable) <= 5
	some [budget, pod] in _held
	message := $"PodDisruptionBudget {budget.namespace}/{budget.name} would keep a drain from evicting pod {pod}"
}

polarity := object.union({name: "negative" | some name in node_faults.when_true}, {"EtcdIsVoter": "neutral"})

_draining if lifecycle.deleting

_draining if _drain_failure

_drain_failure := common.warning({"FailedDraining", "FailedToDrain", "ScaleDownFailed"}, set()) if {
	field.flag("spec.unschedulable")
}

_movable := [pod |
	some pod in snapshot.list({
		"group": "", "kind": "Pod", "namespace": "*",
		"where": {"spec.nodeName": input.name, "status.phase": "Running"},
	})
	not other.text(pod, "metadata.ownerReferences.0.kind") in {"DaemonSet", "Node"}
	not other.has(pod, "metadata.deletionTimestamp")
]

# Each budget that allows no eviction, with a pod of it that is still here.
_held contains [budget, min(names)] if {
	some namespace in {pod.namespace | some pod in _movable}
	some budget in snapshot.list({"group": "policy", "kind": "PodDisruptionBudget", "namespace": namespace, "limit": 100})
	other.number(budget, "status.disruptionsAllowed", 0) == 0
	other.number(budget, "status.expectedPods", 0) > 0
	names := {pod.name |
		some pod in snapshot.list({
			"group": "", "kind": "Pod", "namespace": namespace,
			"selector": other.map(budget, "spec.selector"), "where": {"spec.nodeName": input.name},
		})
		pod in _movable
	}
}

_leaving if lifecycle.deleting

_leaving if _scaled_down

# The cluster autoscaler stops the machine first, and the Node outlives it for some minutes.
_scaled_down := common.bounded(finding.from("Progressing", condition.get("Ready"))) if {
	not condition.is("Ready", "True")
	some taint in field.list("spec.taints")
	taint.key == "ToBeDeletedByClusterAutoscaler"
}

# OpenShift drains and restarts each node in an update, which is slow on bare metal.
_restarting := finding.stuck_after(finding.headline(finding.down(finding.from("Progressing", c))), "20m") if {
	field.text(["metadata", "annotations", "machineconfiguration.openshift.io/state"]) in {"Working", "Rebooting"}
	field.flag("spec.unschedulable")
	c := condition.get("Ready")
	c.status != "True"
	c.since != ""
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
	some name in ["MemoryPressure", "DiskPressure", "PIDPressure"]
	condition.is(name, "True")
}

_observed contains finding.partial(finding.advise(finding.from("Degraded", c), _detected)) if {
	some c in node_faults.among(condition.all("status.conditions"))
}

_observed contains _with_budget(common.from_event("Degraded", _drain_failure)) if {
	snapshot.age(_drain_failure.first) >= 600
	_held != set()
}

_observed contains _unready(condition.get("NetworkUnavailable")) if condition.is("NetworkUnavailable", "True")

_observed contains finding.at(finding.suspended("Cordoned", "it takes no new pods"), "spec.unschedulable") if {
	field.flag("spec.unschedulable")
	condition.is("Ready", "True")
}

_detected := "The node's problem detector found this. Drain the node, and restart or replace it."

_with_budget(f) := finding.advise(f, "Add a replica or loosen the budget, so that one pod may be evicted.") if {
	_held != set()
} else := f

_unready(c) := common.bounded(finding.down(finding.from("Progressing", c))) if {
	c.status != "Unknown"
	snapshot.time(c.since) - snapshot.time(field.text("metadata.creationTimestamp")) < 30
} else := finding.headline(finding.down(finding.from("Degraded", c)))
