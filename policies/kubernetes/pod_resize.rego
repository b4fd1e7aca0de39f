# METADATA
# title: Resize of a pod
# description: >-
#   A pod is Ready with its old resources while a resize is refused or put off. A refused one is Degraded, and one that
#   waits is Progressing for ten minutes.
# related_resources:
#   - ref: https://github.com/kubernetes/api/blob/v0.35.0/core/v1/types.go
# custom:
#   project: Kubernetes
#   checks:
#     core: [Pod]
#   reasons:
#     ResizeInfeasible:
#       meaning: The node can never give the pod the resources that its spec now asks for. It runs with the old ones.
#       next: Ask for less, or delete the pod so that its successor is scheduled on a larger node.
#     ResizeDeferred:
#       meaning: The node has no room for the new resources at present. The pod runs with the old ones.
#       next: Free room on that node, or delete the pod so that its successor is scheduled elsewhere.
#     ResizeFailed:
#       meaning: The kubelet could not apply the new resources to the container.
#       next: Read the message. A memory limit cannot be lowered below what the container uses.
#     Resizing:
#       meaning: The kubelet is applying the pod's new resources.
#       next: Wait, as `condcheck wait` does.
package kubernetes.pod_resize

import future.keywords.not

import data.kubernetes.common
import data.lib.finding

findings contains object.union(finding.from("Progressing", c), _verdict(c.reason, c.stale, c.text)) if {
	some name in ["PodResizePending", "PodResizeInProgress"]
	condition.is(name, "True")
	_matters
	c := condition.get(name)
}

# Before 1.33 there was one word for it.
findings contains finding.at(_verdict(word, false, $"status.resize is {word}"), "status.resize") if {
	word := field.text("status.resize")
	word != ""
	_matters
}

_matters if {
	field.text("status.phase") == "Running"
	not field.has("metadata.deletionTimestamp")
}

_verdict(reason, stale, text) := common.masked(finding.degraded(code, $"{what}: {text}")) if {
	stale == false
	[code, what] := {
		"Infeasible": ["ResizeInfeasible", "its resize was refused"],
		"Error": ["ResizeFailed", "its resize has failed"],
	}[reason]
} else := common.bounded(finding.progressing("ResizeDeferred", $"its resize is put off: {text}")) if {
	reason == "Deferred"
} else := common.bounded(finding.progressing("Resizing", "its resources are being changed"))
