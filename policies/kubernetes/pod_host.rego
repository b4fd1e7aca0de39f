# METADATA
# description: When a pod's trouble comes from its node, from the network plugin there, or from the scheduler.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kuberuntime/kuberuntime_manager.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/eviction/eviction_manager.go
package kubernetes.pod_host

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.containers
import data.kubernetes.node_faults
import data.kubernetes.node_fit
import data.kubernetes.pod_images
import data.kubernetes.pod_probes
import data.kubernetes.pod_waits
import data.lib.edge

edges contains edge.blocks(common.node) if {
	field.text("status.phase") != "Failed"
	pod_waits.node_is_down
	not _needs_no_plugin
}

# The kubelet has evicted it, or has turned it away on arrival.
edges contains edge.explains(common.node) if {
	regex.match(`^(Pod |Pod was rejected: )?The node `, field.text("status.message"))
}

edges contains edge.explains(common.node) if {
	some fault in node_faults.among(other.conditions(common.node, "status.conditions"))
	not _trouble_began_before(fault)
	not _at_fault_itself
	not _fails_elsewhere_too
}

edges contains edge.blocks(pod) if some pod in _broken_plugin

edges contains edge.blames(common.node, "FailedCreatePodSandBox", $"no pod can be set up on it: {_sandbox}") if {
	_sandbox
	not _broken_plugin[0]
	not pod_waits.node_is_down
	_only_here
}

edges contains edge.explains(part) if {
	_scheduler_is_silent
	some part in _scheduler_parts
}

# With nothing of the scheduler in the dump, the nodes that run it are as far as the trail leads.
edges contains edge.blames(node, "SchedulerSilent", "its control plane's scheduler has not looked at new pods") if {
	_scheduler_is_silent
	_scheduler_parts == []
	not _scheduled_another_since
	some node in node_fit.control_plane
}

# The plugin's own pod is such a one, and is the cause of the node's state.
_needs_no_plugin if {
	field.flag("spec.hostNetwork")
	node_faults.lacks_network(other.condition(common.node, "Ready"))
}

# A detector takes some minutes to notice.
_trouble_began_before(fault) if snapshot.time(common.unready_since) < snapshot.time(fault.since) - 600

_at_fault_itself if {
	some c in containers.statuses
	_own_fault(c)
}

_at_fault_itself if regex.match(`(secret|configmap) "[^"]+" not found`, pod_waits.obstacle.message)

_own_fault(c) if c.state.waiting.reason in {"CreateContainerConfigError", "InvalidImageName"}

_own_fault(c) if pod_images.is_refused(c)

_own_fault(c) if c.lastState.terminated.reason == "OOMKilled"

_own_fault(c) if pod_probes.hopeless(c, c.lastState.terminated)

_fails_elsewhere_too if {
	some pod in snapshot.list({"group": "", "kind": "Pod", "limit": 20, "where": {
		"metadata.ownerReferences.*.name": common.owner.name,
		"status.containerStatuses.*.ready": "false",
	}})
	node := {"group": "", "kind": "Node", "name": other.text(pod, "spec.nodeName")}
	other.condition(node, "Ready").status == "True"
	node_faults.among(other.conditions(node, "status.conditions")) == set()
}

# The runtime's reason for refusing a sandbox, unless it lies in the pod's own spec.
_sandbox := _gist(pod_waits.obstacle.message) if {
	pod_waits.obstacle.reason in {"FailedCreatePodSandBox", "NetworkNotReady"}
	not regex.match(`(?i)\bOOM|sysctl|attachment-?definition|memory limit|cgroup config`, pod_waits.obstacle.message)
}

# The end of the message, without what differs from pod to pod.
_gist(message) := concat(": ", array.slice(parts, count(parts) - 2, count(parts))) if {
	parts := split(trim(regex.replace(message, ` ?\\?"[^"]*"|\S*[0-9a-f]{8}\S*`, ""), " :'"), ": ")
}

_broken_plugin := [pod |
	some pod in node_faults.plugin_pods(common.node.name)
	other.condition(pod, "Ready").status != "True"
] if {
	_sandbox
	regex.match(`(?i)network|cni`, pod_waits.obstacle.message)
}

# Another workload fails alike on this node, and nothing does on any other.
_only_here if {
	not _alike_elsewhere
	own := common.workload(snapshot.get(input))
	some pod in _pending({"spec.nodeName": common.node.name})
	common.workload(pod) != own
	_is_alike(pod)
}

_alike_elsewhere if {
	some pod in _pending({})
	other.text(pod, "spec.nodeName") != common.node.name
	_is_alike(pod)
}

_pending(where) := snapshot.list({
	"group": "", "kind": "Pod", "namespace": "*", "limit": 50, "has": "spec.nodeName",
	"where": object.union(where, {"status.phase": "Pending"}),
})

_is_alike(pod) if _gist(common.last([e | some e in snapshot.events(pod); e.type == "Warning"]).message) == _sandbox

# A scheduler that works answers within seconds.
_scheduler_is_silent if {
	pod_waits.unnoticed
	pod_waits.scheduler == "default-scheduler"
	snapshot.age(field.text("metadata.creationTimestamp")) >= 30

	# Events may be listed well after pods, and then they alone show that it was a moment too new.
	{event.reason | some event in snapshot.events(input)} & {"Scheduled", "FailedScheduling"} == set()
}

_scheduler_parts := array.concat(
	[lease | lease := snapshot.get({"kind": "Lease", "namespace": "kube-system", "name": "kube-scheduler"})],
	[pod |
		some labels in [{"component": "kube-scheduler"}, {"app": "openshift-kube-scheduler"}]
		some pod in snapshot.list({"group": "", "kind": "Pod", "namespace": "*", "labels": labels, "limit": 5})
	],
)

# After a burst of pods, the scheduler may still be working through older ones.
_scheduled_another_since if {
	some pod in snapshot.list({"group": "", "kind": "Pod", "has": "spec.nodeName", "limit": 50})
	some at in _placed(pod)
	snapshot.time(at) > snapshot.time(field.text("metadata.creationTimestamp")) + 10
}

_placed(pod) := {other.text(pod, "metadata.creationTimestamp")} | {c.since | c := other.condition(pod, "PodScheduled")}
