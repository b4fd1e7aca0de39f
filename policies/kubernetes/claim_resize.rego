# METADATA
# description: Whether a bound claim has the size and the attributes that its spec asks for.
# related_resources:
#   - ref: https://github.com/kubernetes/api/blob/v0.35.0/core/v1/types.go
package kubernetes.claim_resize

import future.keywords.not

import data.kubernetes.common
import data.lib.finding

# Undefined where no change is under way. `in_use` says whether a running pod has the claim.
state(in_use) := finding.partial(_failure) if {
	_failure
} else := finding.partial(finding.stuck_after(f, "1h")) if {
	condition.is("Resizing", "True")
	f := object.union(finding.from("Progressing", condition.get("Resizing")), {"message": _resizing})
} else := finding.partial(finding.advise(common.bounded(f), "Restart the pod that uses the claim.")) if {
	_awaits_mount
	in_use
	f := finding.from("Progressing", condition.get("FileSystemResizePending"))
} else := finding.partial(common.bounded(finding.since(_not_grown, _asked))) if {
	not _awaits_mount
}

_awaits_mount if condition.is("FileSystemResizePending", "True")

_failure := finding.from("Degraded", errors[0]) if {
	errors := [c | some name, c in condition.all("status.conditions"); endswith(name, "Error"); c.status == "True"]
	errors != []
} else := finding.at(finding.degraded("ResizeInfeasible", $"{_sizes}: {word}"), "status.allocatedResourceStatuses") if {
	word := field.text("status.allocatedResourceStatuses.storage")
	regex.match(`(Infeasible|Failed)$`, word)
	_not_grown
} else := finding.at(finding.degraded("ModifyVolumeInfeasible", message), "status.modifyVolumeStatus") if {
	field.text("status.modifyVolumeStatus.status") == "Infeasible"
	message := $"the driver refuses the attributes of class {field.text("spec.volumeAttributesClassName")}"
} else := common.from_event("Degraded", event) if {
	_not_grown
	not _awaits_mount
	event := common.warning({"VolumeResizeFailed"}, {"VolumeResizeSuccessful", "FileSystemResizeRequired"})
}

_size := field.text("status.capacity.storage")

_wanted := field.text("spec.resources.requests.storage")

_sizes := $"it has {_size} of the {_wanted} requested"

_not_grown := finding.at(finding.progressing("NotResized", _sizes), "status.capacity") if {
	quantity.parse(_size) < quantity.parse(_wanted)

	# A provisioner that answers 10Gi with 10G has done all that it will.
	$"{_size}i" != _wanted
}

default _resizing := "its volume is being resized"

_resizing := $"its volume is being resized, and {_sizes}" if _not_grown

default _asked := ""

# The controller hands the resize to the driver in an Event, and only the driver sets a condition.
_asked := common.last([event.last | some event in snapshot.events(input); event.reason == "ExternalExpanding"])
