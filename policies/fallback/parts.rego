# METADATA
# description: Judges what the status says about the object's parts, such as components, listeners and parents.
package fallback.parts

import data.fallback.conditions
import data.fallback.counts
import data.fallback.entries
import data.fallback.roles
import data.fallback.states
import data.fallback.subject
import data.lib.finding
import data.lib.lifecycle
import data.lib.polarity

findings contains f if {
	some path, holder in _holders
	some key in (object.keys(holder) & states.state_keys)
	not lower(subject.text(holder[key])) in {"false", "true"}
	f := states.word(holder, key, array.concat(path, [key]))
}

findings contains f if {
	some path, holder in _holders
	some key in (object.keys(holder) & {"healthy", "ready", "success"})
	f := states.flag(holder, key, array.concat(path, [key]))
}

findings contains f if {
	some path, holder in _holders
	some key in (object.keys(holder) & {"error", "errorMessage"})
	f := states.error(holder[key], array.concat(path, [key]))
}

# Fields such as syncStatus and provisioningState.
findings contains f if {
	some path, holder in _holders_and_status
	some key, value in holder
	is_string(value)
	roles.state_suffix(key)
	_present(key)
	f := states.word(holder, key, array.concat(path, [key]))
}

findings contains f if {
	some path, holder in _holders
	some f in counts.of_part(holder, path)
}

findings contains finding.at(lifecycle.no_status, path) if {
	count(_lists) == 1
	some path, holder in _holders
	holder.conditions == []
}

# An entry for a parent that the spec no longer names is left behind at its old generation.
findings contains f if {
	some list in _lists
	not _left_behind(list)
	some f in conditions.judge(list)
}

findings contains f if {
	some path, holder in _holders
	some f in entries.garbled(holder.conditions, array.concat(path, ["conditions"]))
}

_left_behind(list) if {
	every c in list {
		conditions.stale(c)
	}
	some sibling in _lists
	some c in sibling
	c.observed >= input.generation
}

_lists contains entries.read(holder.conditions, array.concat(path, ["conditions"])) if {
	some path, holder in _holders
}

# The maps in the status, down to three levels, by their paths.
_holders[path] := value if {
	some level in [_first, _second, _children(_second)]
	some path, value in level
	is_object(value)
}

_holders_and_status := object.union(_holders, {["status"]: subject.status})

_first := _children({["status"]: subject.status})

_second := _children(_first)

_children(level) := {array.concat(path, [key]): value |
	some path, parent in level
	some key, value in parent
	type_name(value) in {"array", "object"}
	_present(key)
}

_present(key) if is_number(key)

_present(key) if {
	is_string(key)
	key != "conditions"
	{word | some word in polarity.words(key)} & _elsewhere == set()
	not strings.any_prefix_match(key, ["lastErr", "lastFail"])
}

# Keys under which the status tells of the past, of what is wanted, or of side jobs.
_elsewhere := {
	"alerts", "annotations", "attempts", "backup", "backups", "conditions", "desired", "events", "executions",
	"findings", "histories", "history", "inventory", "jobs", "labels", "log", "logs", "measurements", "old", "past",
	"prev", "previous", "records", "report", "reports", "requested", "results", "revisions", "runs", "snapshot",
	"snapshots", "spec", "steps", "target", "template", "transitions", "versions", "violations",
}
