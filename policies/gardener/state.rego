# METADATA
# description: The last operation, recorded errors and four-valued conditions that Gardener's kinds share.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/controllermanager/controller/shoot/retry/reconciler.go
package gardener.state

import data.lib.finding
import data.lib.lifecycle

# For conditions that are good when True. Progressing is a status of its own.
health(c) := finding.from(object.get(_verdicts, c.status, "Unknown"), c)

awaited(names) := {_absent(name) | some name in names; not condition.get(name)}

# Gardener's own checks read an absent observedGeneration as 0.
unobserved contains finding.vague(lifecycle.behind(0, "status")) if {
	not field.has("status.observedGeneration")
	field.map("status") != {}
	input.generation > 0
}

# The last operation and the errors recorded with it; empty before the first operation.
operation := errors | {_operation | _state != ""}

no_operation contains lifecycle.no_status if _state == ""

requested contains finding.at(finding.progressing("OperationRequested", message), "metadata.annotations") if {
	wish := field.text(["metadata", "annotations", "gardener.cloud/operation"])
	wish != ""
	message := $"the controller has not picked up gardener.cloud/operation={wish} yet"
}

errors contains _error(path) if {
	some path in _error_paths
	field.map(path) != {}
	not "ERR_REQUEUE_AFTER" in _codes(path)
}

_verdicts := {"True": "Healthy", "False": "Degraded", "Progressing": "Progressing"}

_absent(_) := lifecycle.no_status if condition.all("status.conditions") == {}

_absent(name) := finding.at(finding.progressing("ConditionAbsent", message), "status.conditions") if {
	condition.all("status.conditions") != {}
	message := $"there is no {name} condition yet"
}

_error_paths := array.concat(["status.lastError"], [path |
	some i, _ in field.list("status.lastErrors")
	path := $"status.lastErrors.{i}"
])

# etcd-druid writes one code, Gardener a list.
_codes(path) := [code |
	some code in array.concat(field.list($"{path}.codes"), [field.text($"{path}.code")])
	is_string(code)
	code != ""
]

_error(path) := finding.cause({
	"status": "Degraded",
	"reason": array.concat(_codes(path), ["LastError"])[0],
	"message": finding.first_text([field.text($"{path}.description"), "an error is recorded"]),
	"path": path,
	"terminal": _given_up,
})

# Any other state is retried, whatever its codes. So is a failure for rate limits, or after an edit or a request.
default _given_up := false

_given_up if {
	_state == "Failed"
	not lifecycle.stale
	requested == set()
	every path in _error_paths {
		not "ERR_INFRA_RATE_LIMITS_EXCEEDED" in _codes(path)
	}
}

_state := field.text("status.lastOperation.state")

# An operation reports each step, so one that has been silent for hours has lost its controller.
_operation := finding.headline({
	"status": object.get(_states, _state, "Unknown"),
	"reason": concat("", [field.text("status.lastOperation.type"), _state]),
	"message": finding.first_text([field.text("status.lastOperation.description"), $"the last operation is {_state}"]),
	"path": "status.lastOperation",
	"since": field.text("status.lastOperation.lastUpdateTime"),
	"terminal": _given_up,
	"stuck_after": "2h",
}) if {
	_state != ""
}

_states := {
	"Succeeded": "Healthy",
	"Pending": "Progressing",
	"Processing": "Progressing",
	"Requeue": "Progressing",
	"Error": "Degraded",
	"Failed": "Degraded",
	"Aborted": "Degraded",
}
