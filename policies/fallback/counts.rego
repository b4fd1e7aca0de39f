# METADATA
# description: Compares how many replicas, instances or members are ready with how many are wanted.
package fallback.counts

import data.fallback.roles
import data.fallback.subject
import data.lib.counts as tallies
import data.lib.finding

findings contains _compared(_count(key) + _in_use, _wanted(_unit(key)), ["status", key]) if {
	some key, value in subject.status
	is_number(value)
}

findings contains f if some f in _ratios(subject.status, ["status"])

findings contains finding.at(finding.progressing("ReplicasNotReady", message), ["status", key]) if {
	some key in ["unavailableReplicas", "numberUnavailable"]
	_count(key) > 0
	message := $"{_count(key)} unavailable"
}

findings contains tallies.short("Updating", tallies.of(_count(key), _total, "updated", ["status", key])) if {
	some key in ["updatedReplicas", "upToDateReplicas"]
	not _held_back
}

findings contains finding.at(finding.healthy("ScaledToZero", "spec.replicas is 0"), "spec.replicas") if {
	subject.scaled_to_zero
}

of_part(holder, path) := _ratios(holder, path) | {_compared(holder[key], wanted, array.concat(path, [key])) |
	wanted := object.get(holder, "desired", object.get(holder, "replicas", null))
	is_number(wanted)
	some key in ["readyReplicas", "availableReplicas", "ready"]
	is_number(holder[key])
}

# Counts as text, such as "2/3".
_ratios(holder, path) := {_compared(to_number(match[1]), to_number(match[2]), array.concat(path, [key])) |
	some key, value in holder
	is_string(value)
	roles.count_suffix(key)
	some match in regex.find_all_string_submatch_n(`^(0|[1-9]\d{0,8}) ?/ ?(0|[1-9]\d{0,8})$`, value, 1)
}

# What a key counts, as in readyReplicas and nodesReady. Anything may be "available", such as addresses in a pool.
_unit(key) := unit if {
	unit := _other_units[key]
} else := trim_prefix(key, "ready") if {
	startswith(key, "ready")
} else := concat("", [upper(substring(key, 0, 1)), substring(trim_suffix(key, "Ready"), 1, -1)]) if {
	endswith(key, "Ready")
}

_other_units := {
	"numberReady": "NumberScheduled", "numberAvailable": "NumberScheduled", "currentHealthy": "Healthy",
	"availableReplicas": "Replicas", "healthyReplicas": "Replicas",
	"availableInstances": "Instances", "healthyInstances": "Instances",
	"availableNodes": "Nodes", "healthyNodes": "Nodes",
}

_as_key(unit) := concat("", [lower(substring(unit, 0, 1)), substring(unit, 1, -1)])

_count(key) := subject.number(subject.status[key])

_asked(key) := subject.number(field.value(["spec", key]))

# The controller's own target comes first, since an autoscaler may override the spec.
_wanted(unit) := array.flatten([
	[n | some word in ["desired", "expected"]; n := _count($"{word}{unit}")],
	[n | some key in [_as_key(unit), "replicas"]; _counts_same(key, unit); n := _asked(key)],
	[n | some key in [$"total{unit}", _as_key(unit)]; n := _count(key)],
	[n | _counts_same("replicas", unit); some key in ["size", "replicas"]; n := _count(key)],
	[n | unit == "Healthy"; some key, n in subject.status; startswith(key, "expected"); is_number(n)],
])[0]

_counts_same(key, unit) if {
	key != ""
	key == _as_key(unit)
}

_counts_same("replicas", unit) if unit in {"", "Count", "Instances", "Members"}

# In a pool, a member that has been handed out no longer counts as ready.
_in_use := sum([_count(key) | some key in ["allocatedReplicas", "reservedReplicas"]])

# None of none is no evidence: it is also what a controller writes before it has counted.
_compared(ready, wanted, path) := tallies.judge("ReplicasReady", "ReplicasNotReady", tally) if {
	max([ready, wanted]) > 0
	tally := tallies.of(ready, wanted, "ready", path)
}

_total := max({n | n := _count("replicas")} | {n | n := _wanted("Replicas")})

_held_back if field.value("spec.updateStrategy.type") == "OnDelete"

_held_back if {
	some path in ["spec.updateStrategy.partition", "spec.updateStrategy.rollingUpdate.partition"]
	not field.value(path) in {0, "0", "0%"}
	field.has(path)
}
