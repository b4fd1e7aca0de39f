# METADATA
# title: OpenKruise workloads
# description: >-
#   Every wanted pod must be updated and available. An update that is paused or has reached its partition is Suspended,
#   unless no pod is available. Failure conditions are not cleared on recovery, so they count only while pods are
#   lacking.
# related_resources:
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/cloneset_types.go
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/daemonset_types.go
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/sidecarset_types.go
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/pkg/controller/cloneset/cloneset_status.go
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/pkg/controller/uniteddeployment/uniteddeployment_controller.go
# custom:
#   project: OpenKruise
#   kinds:
#     apps.kruise.io: [CloneSet, DaemonSet, SidecarSet, StatefulSet, UnitedDeployment]
#   no_health:
#     apps.kruise.io: [NodeImage, NodePodProbe, PersistentPodState, PodProbeMarker, WorkloadSpread]
package kruise.workload

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(set()) if {
	field.map("status") == {}
} else := lifecycle.settle({_progress} | _failures)

polarity[name] := "negative" if some name in _failure_types

_progress := finding.down(finding.progressing("Unavailable", $"0 of {_pods.wanted} pods available")) if {
	_pods.wanted > 0
	_pods.available == 0
	_ready == 0
} else := finding.suspended("Paused", $"the update is paused; {_summary}") if {
	some path in ["spec.updateStrategy.paused", "spec.updateStrategy.rollingUpdate.paused"]
	field.flag(path)
} else := finding.healthy("Available", _summary) if {
	_complete
} else := finding.suspended("Partitioned", $"held at its partition; {_summary}") if {
	_pods.updated < _pods.wanted
	_pods.total >= _pods.wanted
	_pods.updated >= _pods.wanted - _partition
	_ready >= min([1, _pods.updated])
} else := finding.progressing("Updating", _summary)

_failures contains finding.from("Degraded", c) if {
	_progress.status == "Progressing"
	some name in _failure_types
	c := condition.get(name)
	c.status == "True"
}

_failures contains finding.from("Degraded", c) if {
	_progress.status == "Progressing"
	some name in ["Progressing", "SubsetProvisioned", "SubsetUpdated"]
	c := condition.get(name)
	c.status == "False"
}

_failure_types := ["FailedCreatePod", "FailedScale", "FailedUpdate", "FailedUpdatePod", "SubsetFailure"]

_complete if _ready >= max([_pods.wanted, _pods.total])

# These strategies never replace a pod by themselves.
_complete if {
	field.text("spec.updateStrategy.type") in {"OnDelete", "NotUpdate"}
	_pods.available >= _pods.wanted
}

_summary := $"{_ready} of {_pods.wanted} pods updated and available"

# Pods that are both updated and available. Where status lacks that count, the overlap of the two is a floor.
_ready := max([0, _pods.both, (_pods.updated + _pods.available) - _pods.total])

_pods := {
	"wanted": _wanted,
	"total": _count(_names.total),
	"updated": _count(_names.updated),
	"available": _count(_names.available),
	"both": _count(_names.both),
}

# Only these two kinds must be told how many pods to run. The others work it out and report it.
_wanted := field.number("spec.replicas", 1) if {
	input.kind in {"CloneSet", "StatefulSet"}
} else := field.number("spec.replicas", _count(_names.total))

# What each kind calls its counts.
_names := object.union(
	{
		"total": "replicas",
		"updated": "updatedReplicas",
		"available": "availableReplicas",
		"both": "updatedAvailableReplicas",
	},
	object.get(_renamed, input.kind, {}),
)

_renamed := {
	"DaemonSet": {"total": "desiredNumberScheduled", "updated": "updatedNumberScheduled", "available": "numberAvailable"},
	"SidecarSet": {"total": "matchedPods", "updated": "updatedPods", "available": "readyPods", "both": "updatedReadyPods"},
	"UnitedDeployment": {"available": "readyReplicas", "both": "updatedReadyReplicas"},
}

_count(name) := field.number($"status.{name}", 0)

# How many pods stay at the old revision, from a number or a percentage.
_partition := to_number(_partition_text) if {
	regex.match(`^[1-9][0-9]*$`, _partition_text)
} else := ceil((to_number(trim_suffix(_partition_text, "%")) * _pods.wanted) / 100) if {
	regex.match(`^[1-9][0-9]*%$`, _partition_text)
} else := sum([kept | some kept in field.map("status.updateStatus.currentPartitions"); is_number(kept)])

_partition_text := finding.first_text([
	field.text("spec.updateStrategy.partition"),
	field.text("spec.updateStrategy.rollingUpdate.partition"),
])
