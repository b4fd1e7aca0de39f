# METADATA
# title: DaemonSet
# description: >-
#   Healthy once each node that should run a pod has an updated, available one. With OnDelete, updates do not count.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/daemon/daemon_controller.go
# custom:
#   project: Kubernetes
#   kinds:
#     apps: [DaemonSet]
#     extensions: [DaemonSet]
#   context: [Pod, Node, Event]
#   reasons:
#     Unavailable:
#       meaning: Some nodes have no available pod of this DaemonSet.
#       next: Look at those pods, and at whether their nodes are Ready.
#     RollingOut:
#       meaning: Pods are being replaced node by node.
#       next: Wait. An unready node can hold up the whole rollout.
#     FailedCreate:
#       meaning: The API server refuses the pods, often for Pod Security admission.
#       next: Do what the message asks for; the controller keeps trying.
package kubernetes.daemonset

import data.kubernetes.common
import data.lib.counts
import data.lib.finding

findings := common.settle({_observed | _seen})

requires := common.refusal_requires(_refusal.message)

edges := common.refusal_edges(_refusal.message)

# The API server writes zero counts before any controller has looked.
_seen if field.number("status.observedGeneration", 0) > 0

_seen if {
	input.generation == 0
	_want > 0
}

_want := field.number("status.desiredNumberScheduled", 0)

_available := counts.at("status.numberAvailable", _want, "available")

_updated := counts.at("status.updatedNumberScheduled", _want, $"updated, {_available.have} available")

_refusal := common.create_failure if field.number("status.currentNumberScheduled", 0) < _want

_trouble := _refusal if {
	_refusal
} else := f if {
	f := counts.short("RollingOut", _updated)
	field.text("spec.updateStrategy.type") != "OnDelete"
} else := counts.short("Unavailable", _available)

_observed := common.serving(_trouble, _available.have) if {
	_trouble
} else := finding.healthy("NoNodes", "no node is meant to run it") if {
	_want == 0
} else := finding.healthy("Available", _available.text)
