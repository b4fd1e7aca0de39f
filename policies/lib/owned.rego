# METADATA
# description: Judges a custom resource by the workloads that it owns, where its operator writes no status at all.
package lib.owned

import data.lib.finding

# Undefined while a first status may be on its way: the object is new, or another of its kind has one.
verdict := _by(workloads) if {
	contains(input.group, ".")
	not endswith(input.group, ".k8s.io")
	_statusless
	workloads := [ref | some ref in snapshot.owned(input); ref.group == "apps"; _counts[ref.kind]]
	workloads != []
	snapshot.age(field.text("metadata.creationTimestamp")) >= 600
	snapshot.list({"group": input.group, "kind": input.kind, "namespace": "*", "has": "status", "limit": 1}) == []
}

_statusless if not field.has("status")

_statusless if field.value("status") == {}

# An owner that waits inherits the failure of what it owns.
_by(workloads) := finding.progressing("WorkloadNotReady", $"it has no status, and {late[0]} is not ready") if {
	late := [_name(ref) | some ref in workloads; not _ready(ref)]
	late != []
} else := finding.healthy("WorkloadsReady", $"it has no status, and what it owns is ready: {concat(", ", names)}") if {
	names := [_name(ref) | some ref in workloads]
}

_name(ref) := $"{ref.kind} {ref.name}"

_counts := {
	"DaemonSet": {"want": "status.desiredNumberScheduled", "have": "status.numberAvailable"},
	"Deployment": {"want": "spec.replicas", "have": "status.availableReplicas"},
	"StatefulSet": {"want": "spec.replicas", "have": "status.readyReplicas"},
}

_ready(ref) if {
	other.number(ref, "status.observedGeneration", 0) >= other.number(ref, "metadata.generation", 0)
	other.number(ref, _counts[ref.kind].have, 0) >= other.number(ref, _counts[ref.kind].want, 1)
}
