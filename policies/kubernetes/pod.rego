# METADATA
# title: Pod
# description: >-
#   Healthy when Ready or Succeeded. A container that crashes or cannot start is Degraded. A pod that is unschedulable,
#   not ready or terminating is Progressing for ten minutes. One that was replaced or retried does not gate.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/status/generate.go
# custom:
#   project: Kubernetes
#   kinds:
#     core: [Pod]
#   context: [Event, Node]
#   reasons:
#     ImagePullBackOff:
#       meaning: The node cannot pull the container's image.
#       next: Check the image's name and tag, that it was pushed, and the pod's imagePullSecrets.
#     InvalidImageName:
#       meaning: The image reference cannot be parsed, often because a template left part of it empty.
#       next: Mend the image field in the workload.
#     CrashLoopBackOff:
#       meaning: The container keeps exiting, and the kubelet waits longer before each restart.
#       next: Read `kubectl logs --previous`. Exit code 137 without OOMKilled points to a failing liveness probe.
#     OOMKilled:
#       meaning: The container used more memory than its limit, or than the node had, and was killed.
#       next: Raise resources.limits.memory, or find what makes the process grow.
#     ContainerFailed:
#       meaning: A container exited with an error, and is not restarted.
#       next: Read its log with `kubectl logs`.
#     CreateContainerConfigError:
#       meaning: The container's environment or security context cannot be built from what is in the cluster.
#       next: Create the Secret, ConfigMap or key that the message names, or mend the reference.
#     Unschedulable:
#       meaning: No node fits the pod; the message counts the nodes that each constraint rules out.
#       next: Lower the requests, loosen selectors, affinity or taints, or add a node that fits.
#     NotReady:
#       meaning: The pod runs but does not pass its readiness probe or gates, so it gets no traffic.
#       next: Check the probe's path and port, and the log for what the application is waiting for.
#     NodeNotReady:
#       meaning: The pod's node has stopped reporting, so nothing is known about its containers.
#       next: Mend or replace the node.
#     FailedMount:
#       meaning: A volume cannot be mounted, so the containers have not been started.
#       next: Check that the Secret, ConfigMap or claim exists, and the log of the storage driver on that node.
#     Evicted:
#       meaning: The kubelet stopped the pod, because the node ran short or the pod passed a storage limit.
#       next: Set requests that match what it uses, and look at the node's pressure conditions.
#     Deleting:
#       meaning: The pod is terminating. It stays while its node is unreachable or a finalizer holds it.
#       next: Check the node and the finalizers before forcing the deletion.
package kubernetes.pod

import data.kubernetes.common
import data.kubernetes.containers
import data.kubernetes.pod_relations
import data.kubernetes.pod_waits
import data.lib.finding
import data.lib.lifecycle

findings := {{"status": "Healthy", "reason": "Ready", "message": "running and ready"}} if {
	_well
} else := {common.bounded(lifecycle.deleting)} if {
	lifecycle.deleting
} else := {finding.healthy("Succeeded", "ran to completion")} if {
	_phase == "Succeeded"
} else := {object.union(f, _finality) | some f in _endings} if {
	_phase == "Failed"
} else := {finding.since(f, pod_waits.unready_since) | some f in containers.failures} if {
	containers.failures != set()
} else := {pod_waits.state}

notes contains {"reason": "Restarted", "message": containers.restarts(c), "path": "status.containerStatuses"} if {
	field.any("status.containerStatuses.*.lastState.terminated")
	_well
	some c in containers.statuses
	c.restartCount >= 3
	snapshot.age(c.lastState.terminated.finishedAt) < 600
}

requires := pod_relations.requires if not _well

edges := pod_relations.edges if not _well

superseded := pod_relations.superseded

polarity := {"DisruptionTarget": "negative", "PodResizePending": "neutral", "PodResizeInProgress": "neutral"}

_phase := field.text("status.phase")

_well if {
	condition.is("Ready", "True")
	field.text("status.phase") == "Running"
	not field.has("metadata.deletionTimestamp")
}

_endings := {finding.at(finding.degraded(reason, message), "status.reason")} if {
	reason := field.text("status.reason")
	reason != ""
	message := finding.first_text([field.text("status.message"), "the pod has failed"])
} else := containers.endings if {
	containers.endings != set()
} else := {finding.at(finding.degraded("Failed", "the pod has failed"), "status.phase")}

# A controller makes a new pod; nobody does for a bare one.
_finality := {"terminal": common.owner == {}, "since": pod_waits.unready_since}
