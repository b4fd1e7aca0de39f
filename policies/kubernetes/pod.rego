# METADATA
# title: Pod
# description: >-
#   Healthy when Ready or Succeeded, unless it keeps being killed or logs calls that cannot work. A container that
#   crashes or cannot start is Degraded. A pod that is unschedulable, not ready or terminating is Progressing for ten
#   minutes. One that was replaced or retried does not fail the run.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kubelet_pods.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/status/generate.go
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
#       next: Fix the image field in the workload.
#     CrashLoopBackOff:
#       meaning: The container keeps exiting, and the kubelet waits longer before each restart.
#       next: Read its last log, with `kubectl logs --previous` or `condcheck explain` on a bundle.
#     Restarting:
#       meaning: The container is ready, but it keeps crashing or being killed, and has not stayed up for long yet.
#       next: Wait a minute and dump again. Read `kubectl logs --previous` for why it stopped.
#     OOMKilled:
#       meaning: The container used more memory than its limit, or than the node had, and was killed.
#       next: Raise resources.limits.memory, or find what makes the process grow.
#     ContainerFailed:
#       meaning: A container exited with an error, and is not restarted.
#       next: Read its log with `kubectl logs`.
#     CreateContainerConfigError:
#       meaning: The container's environment or security context cannot be built from what is in the cluster.
#       next: Create the Secret, ConfigMap or key that the message names, or fix the reference.
#     Unschedulable:
#       meaning: No node fits the pod; the message counts the nodes that each constraint rules out.
#       next: Compare the pod's selectors, affinity, tolerations and requests with the Nodes, or add one that fits.
#     CannotConnect:
#       meaning: The pod is ready, but its log tells of failed calls, and the dump shows that they cannot work.
#       next: Fix the address in the pod's settings, or the Service that it leads to.
#     FailedCreatePodSandBox:
#       meaning: The node could not set up the pod's network or sandbox, so the containers have not been started.
#       next: Check the network plugin and the container runtime on that node, and any limit that the message names.
#     QuotaExceeded:
#       meaning: Something that the pod needs is absent, and a quota admits no more of its kind.
#       next: Raise the quota or delete what is not needed, and then apply the absent object again.
#     NotReady:
#       meaning: The pod runs but does not pass its readiness probe or gates, so it gets no traffic.
#       next: Check the probe's path and port, and the log for what the application is waiting for.
#     NodeNotReady:
#       meaning: The pod's node has stopped reporting, so nothing is known about its containers.
#       next: Fix or replace the node.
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
import data.kubernetes.pod_calls
import data.kubernetes.pod_clients
import data.kubernetes.pod_failures
import data.kubernetes.pod_host
import data.kubernetes.pod_leftovers
import data.kubernetes.pod_placement
import data.kubernetes.pod_relations
import data.kubernetes.pod_waits
import data.lib.finding
import data.lib.lifecycle

findings := _doubts if {
	_ready
	_doubts != set()
} else := {finding.healthy("Ready", "running and ready")} if {
	_ready
} else := {common.bounded(lifecycle.deleting)} if {
	lifecycle.deleting
} else := {finding.healthy("Succeeded", "ran to completion")} if {
	_phase == "Succeeded"
} else := {object.union(f, _finality) | some f in _endings} if {
	_phase == "Failed"
} else := pod_failures.failures if {
	pod_failures.failures != set()
} else := pod_failures.kill_loops if {
	# A container that is starting again between two kills is in the same loop as one that is ready.
	pod_failures.kill_loops != set()
	not pod_waits.node_is_down
} else := {pod_waits.state} | pod_relations.over_quota

notes := pod_failures.recent_restarts if {
	_restarted
	_ready
	pod_failures.relapses == set()
}

requires := pod_relations.requires if not condition.is("Ready", "True")

edges := {e | some call in pod_calls.broken; some e in call.edges} if {
	_ready
} else := union({pod_relations.edges, pod_host.edges, pod_placement.edges, pod_clients.edges})

superseded := pod_leftovers.superseded

polarity := {"DisruptionTarget": "negative", "PodResizePending": "neutral", "PodResizeInProgress": "neutral"}

_phase := field.text("status.phase")

_restarted if field.any("status.containerStatuses.*.lastState.terminated")

_restarted if field.any("status.initContainerStatuses.*.lastState.terminated")

_runs_to_completion if field.text("spec.restartPolicy") in {"Never", "OnFailure"}

_ready if {
	condition.is("Ready", "True")
	_phase == "Running"
	not field.has("metadata.deletionTimestamp")
}

_doubts contains f if {
	_restarted
	some f in pod_failures.relapses
}

_doubts contains common.masked(finding.at(finding.advise(f, call.next), call.container.path)) if {
	some call in pod_calls.broken
	f := finding.degraded("CannotConnect", $"{call.text}{containers.quoted("; its log says: ", call.line)}")
}

# A test or migration pod can still fail. One that has a readiness probe is a server, and one that has run for an hour
# is somebody's shell.
_doubts contains object.union(finding.progressing("Running", "has not run to completion yet"), {
	"path": "status.phase",
	"since": field.text("status.startTime"),
}) if {
	_runs_to_completion
	_nothing_speaks_for_it
	not field.any("spec.containers.*.readinessProbe")
	not _long_running
}

_nothing_speaks_for_it if field.list("metadata.ownerReferences") == []

# A CronJob's run, which is named by the minute that it was due, is no part of a deploy.
_nothing_speaks_for_it if {
	common.owner.kind == "Job"
	not snapshot.owner(input)
	not regex.match(`-\d{8,10}$`, common.owner.name)
}

_long_running if snapshot.age(field.text("status.startTime")) >= 3600

_endings := {finding.at(finding.degraded(reason, message), "status.reason")} if {
	reason := field.text("status.reason")
	reason != ""
	message := finding.first_text([field.text("status.message"), "the pod has failed"])
} else := pod_failures.endings if {
	pod_failures.endings != set()
} else := {finding.at(finding.degraded("Failed", "the pod has failed"), "status.phase")}

# An owner may make a new pod; nobody does for a bare one.
_finality := {"terminal": field.list("metadata.ownerReferences") == [], "since": common.unready_since}
