# METADATA
# description: Reads the cloud's own state of a resource, which an operator may copy without weighing it.
# related_resources:
#   - ref: https://github.com/aws-controllers-k8s/rds-controller/blob/0338f1db01fe91d9fd499a544cba1cba6d2291cf/pkg/resource/db_instance/hooks.go
#   - ref: https://github.com/crossplane-contrib/provider-helm/blob/0e533c6fb3b3b4c7717cc9338f23649f1030e97a/apis/release/v1beta1/types.go
package lib.cloud

import data.lib.finding

# Degraded for each state in the map at the path that says that the resource has failed.
failures(path) := {_failure(state) |
	some state in _states(path)
	regex.match(_failed, lower(state.word))
}

# For a resource that its operator calls ready: the failures, and the states that also occur on the way up.
# Words such as "pending" do not count, since an operator may not look again for hours.
objections(path) := failures(path) | {_finding(status, state) |
	some state in _states(path)
	some status, words in _doubtful
	lower(state.word) in words
}

_failed := `failed$|^failed|^(incompatible|inaccessible)[-_]|^(storage[-_]full|restore-error|insufficient-capacity)$`

_doubtful := {
	"Degraded": {
		"degraded", "error", "impaired", "unhealthy", "outofservice", "revoked", "expired", "validation_timed_out",
		"critical_action_required",
	},
	"Suspended": {"stopped"},
}

_failure(state) := finding.live(_finding("Degraded", state)) if {
	startswith(lower(state.word), "delet")
} else := _finding("Degraded", state)

_finding(status, state) := finding.cause({
	"status": status,
	"reason": state.word,
	"message": concat(": ", array.concat([$"{state.path} is {state.word}"], array.slice(state.why, 0, 1))),
	"path": state.path,
})

_states(path) := [object.union(state, {"why": _explanations(fields, key)}) |
	fields := field.map(path)
	some key, value in fields
	_is_state(lower(key))
	state := _word(value, $"{path}.{key}")
]

_word(value, path) := {"word": value, "path": path} if {
	is_string(value)
} else := {"word": value.code, "path": $"{path}.code"} if {
	is_string(value.code)
} else := {"word": value.name, "path": $"{path}.name"} if {
	is_string(value.name)
}

# The state of the whole resource, and not that of a part or a side task, such as its last backup.
_is_state(key) if key in {"provisioningstate", "lifecyclestate", "dbinstancestatus", "lastupdatestatus", "powerstate"}

_is_state(key) if {
	some ending in ["status", "state"]
	endswith(key, ending)
	endswith(lower(input.kind), trim_suffix(key, ending))
}

_explanations(fields, key) := [text |
	some name in [$"{key}Reason", $"{key}Message", "failureReason", "failureMessage", "releaseDescription"]
	text := fields[name]
	is_string(text)
	text != ""
]
