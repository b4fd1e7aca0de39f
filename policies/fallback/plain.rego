# METADATA
# description: >-
#   A short cut for the commonest healthy shape: Ready is True, and nothing else could say otherwise.
#   It only saves time. Wherever it gives a finding, the full rules give the same status.
package fallback.plain

import data.fallback.counts
import data.fallback.parts
import data.fallback.peers
import data.fallback.roles
import data.fallback.subject
import data.fallback.tone
import data.lib.finding
import data.lib.polarity

healthy := finding.from("Healthy", condition.get("Ready")) if {
	listed := subject.status.conditions
	is_array(listed)
	[true | some c in listed; c.type == "Ready"; c.status == "True"] == [true]
	every c in listed {
		_harmless(c.type, c.status, object.get(c, "reason", ""))
		object.get(c, "observedGeneration", input.generation) == input.generation
		is_string(object.get(c, "message", ""))
		is_string(object.get(c, "lastTransitionTime", ""))
	}
	every key, value in object.remove(subject.status, ["conditions"]) {
		_quiet(roles.field_of(key, input.kind), value)
	}
	not _other_state_printed
}

_harmless(name, "True", reason) if {
	is_string(name)
	is_string(reason)
	polarity.sense(name) == "success"
	tone.of(reason) != "failed"
}

_harmless(name, "False", reason) if {
	is_string(name)
	is_string(reason)
	polarity.sense(name) in {"activity", "failure", "pause"}
	not tone.of(reason) in {"failed", "missing", "paused"}
}

_quiet("generation", value) if value == input.generation

_quiet("ready flag", true)

_quiet("state", value) if {
	is_string(value)
	tone.of(value) == "good"
}

_quiet("other", value) if type_name(value) in {"boolean", "string"}

_quiet("other", value) if {
	type_name(value) in {"array", "object"}
	_parts_well
}

_quiet("part state", _) if _parts_well

_quiet(role, value) if {
	[role, type_name(value)] in {["other", "number"], ["count", "number"], ["count", "string"]}
	_counts_well
}

_parts_well if {f.status | some f in parts.findings} - {"Healthy"} == set()

_counts_well if {f.status | some f in counts.findings} - {"Healthy"} == set()

_other_state_printed if {
	some path in peers.printed_fields
	not _quiet("state", field.value(path))
}
