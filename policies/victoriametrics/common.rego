# METADATA
# description: The update status that all VictoriaMetrics kinds share.
package victoriametrics.common

phase := {
	"field": _field,
	"message": _message,
	"healthy": ["operational"],
	"progressing": ["expanding"],
	"suspended": ["paused"],
	"degraded": ["failed"],
}

# Older releases name the field differently from kind to kind.
_names := ["updateStatus", "clusterStatus", "singleStatus", "status"]

default _field := "status.updateStatus"

_field := [$"status.{name}" | some name in _names; field.has(["status", name])][0]

default _message := "status.reason"

_message := "status.lastSyncError" if {
	field.has("status.lastSyncError")
}
