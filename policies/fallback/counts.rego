# METADATA
# description: Compares how many replicas, instances or members are ready with how many are wanted.
package fallback.counts

import data.fallback.subject
import data.lib.finding

findings contains _compared(_count(key) + _in_use, _wanted(unit), key) if {
	some key, unit in _ready_keys
	is_number(subject.status[key])
}

# A ratio as text, such as "2/3".
findings contains _compared(to_number(match[1]), to_number(match[2]), key) if {
	some key in ["ready", "readyReplicas", "replicas", "available"]
	is_string(subject.status[key])
	some match in regex.find_all_string_submatch_n(`^(0|[1-9]\d{0,8}) ?/ ?(0|[1-9]\d{0,8})$`, subject.status[key], 1)
}

findings contains finding.at(finding.progressing("ReplicasNotReady", $"{_count(key)} unavailable"), ["status", key]) if {
	some key in ["unavailableReplicas", "numberUnavailable"]
	_count(key) > 0
}

findings contains finding.at(finding.progressing("Updating", $"{updated} of {total} updated"), ["status", key]) if {
	some key in ["updatedReplicas", "upToDateReplicas"]
	updated := _count(key)
	total := max({n | n := _count("replicas")} | {n | n := _wanted("Replicas")})
	updated < total
	not _held_back
}

findings contains finding.at(finding.healthy("ScaledToZero", "spec.replicas is 0"), "spec.replicas") if {
	subject.scaled_to_zero
}

_units := ["Replicas", "Instances", "Members", "Nodes", "Pods", "Machines", "Shards", "Workers"]

_ready_keys := object.union(
	{$"{word}{unit}": unit | some word in ["ready", "available", "healthy"]; some unit in _units},
	{"ready": "", "readyCount": "Count", "numberReady": "NumberScheduled", "currentHealthy": "Healthy"},
)

_count(key) := subject.number(subject.status[key])

# The controller's own target comes first, since an autoscaler may override the spec.
_wanted(unit) := array.flatten([
	[n | some word in ["desired", "expected"]; n := _count($"{word}{unit}")],
	[n | some key in [lower(unit), "replicas"]; _counts_same(key, unit); n := subject.number(field.value(["spec", key]))],
	[n | some key in [$"total{unit}", lower(unit), "size"]; n := _count(key)],
])[0]

_counts_same(key, unit) if {
	key != ""
	key == lower(unit)
}

_counts_same("replicas", unit) if unit in {"", "Count", "Instances", "Members"}

# In a pool, a member that has been handed out no longer counts as ready.
_in_use := sum([_count(key) | some key in ["allocatedReplicas", "reservedReplicas"]])

_compared(ready, wanted, key) := finding.at(finding.progressing("ReplicasNotReady", message), ["status", key]) if {
	ready < wanted
	message := $"{ready} of {wanted} ready"
} else := finding.at(finding.healthy("ReplicasReady", $"{ready} of {wanted} ready"), ["status", key])

_held_back if field.value("spec.updateStrategy.type") == "OnDelete"

_held_back if {
	some path in ["spec.updateStrategy.partition", "spec.updateStrategy.rollingUpdate.partition"]
	not field.value(path) in {0, "0", "0%"}
	field.has(path)
}
