# METADATA
# title: Status older than the spec
# description: >-
#   Where a controller records no generation, the times in managedFields tell whether its status can be about the
#   present spec. `wait` and `collect` note them on the custom resources of a deploy. A write that changes nothing
#   leaves no time, so the controller gets half a minute, and after that an older status is only a note.
# related_resources:
#   - ref: https://kubernetes.io/docs/reference/using-api/server-side-apply/#field-management
# custom:
#   project: Any kind
#   checks:
#     "*": ["*"]
#   only_expected: true
package expect.status_age

import data.lib.finding

findings contains finding.at(finding.progressing("StaleGeneration", _message), "status") if {
	_status_is_older
	snapshot.age(_spec_written) < _patience
}

notes contains {"reason": "StatusOlderThanSpec", "message": _message, "path": "status"} if {
	_status_is_older
	snapshot.age(_spec_written) >= _patience
}

_patience := 30

_spec_written := field.text(["metadata", "annotations", "condcheck.io/spec-written"])

_status_written := field.text(["metadata", "annotations", "condcheck.io/status-written"])

_status_is_older if {
	snapshot.time(_status_written) < snapshot.time(_spec_written)
	input.generation > 1
	input.group != "batch"
	not field.has("status.observedGeneration")
	not field.any("status.conditions.*.observedGeneration")
}

_message := $"its status has not changed since {_status_written}, and it was applied at {_spec_written}"
