# METADATA
# description: Brings conditions of any shape, in a list or in a map, into one form.
package fallback.entries

import data.fallback.subject
import data.lib.finding
import data.lib.polarity

# The conditions at a path. Of a repeated type the latest counts, then the last.
read(holder, path) := {_standard_entry(c) | some c in condition.all(path)} if {
	_standard(holder)
} else := {_entry(name, holder[key], array.concat(path, [key])) |
	some name, keys in by_name
	key := max({[_time(holder[k]), k] | some k in keys})[1]
} if {
	names := {key: _name(key, raw) | some key, raw in holder}
	by_name := {name: {key | some key, same in names; same == name} | some name in names}
}

# An entry that fits no shape may have been the one that told of a failure.
garbled(holder, path) := {finding.at(finding.unknown("MalformedField", message), array.concat(path, [i])) |
	is_array(holder)
	some i, raw in holder
	_shapeless(raw)
	message := $"entry {i} of the conditions cannot be read"
}

_shapeless(raw) if type_name(raw) in {"array", "boolean", "number"}

_shapeless(raw) if type_name(raw.status) in {"array", "object"}

# The usual shape, which condition.all reads much faster.
_standard(holder) if {
	is_object(holder[0])
	every raw in holder {
		is_string(raw.type)
		raw.type != ""
		raw.status in {"True", "False", "Unknown"}
		is_string(object.get(raw, "reason", ""))
		is_string(object.get(raw, "message", ""))
		is_string(object.get(raw, "lastTransitionTime", ""))
	}
}

_standard_entry(c) := object.union(c, {
	"words": polarity.words(c.type),
	"sense": polarity.sense(c.type),
	"severity": lower($"{object.get(c, "severity", "")}"),
	"observed": object.get(c, "observedGeneration", 0),
})

_name(key, raw) := name if {
	name := subject.text_at(raw, ["type", "name", "condition"])
	name != ""
} else := key if {
	is_string(key)
} else := "" if {
	is_object(raw)
}

_time(raw) := subject.text_at(raw, ["lastTransitionTime", "lastUpdateTime", "timestamp", "time"])

_entry(name, raw, path) := {
	"type": name,
	"words": polarity.words(name),
	"sense": polarity.sense(name),
	"status": status,
	"reason": reason,
	"message": message,
	"severity": lower(subject.text_at(raw, ["severity"])),
	"observed": _observed(raw),
	"code": _code(name, status, reason),
	"text": _text(name, status, reason, message),
	"since": _time(raw),
	"path": path,
} if {
	status := _status(raw)
	reason := subject.text_at(raw, ["reason"])
	message := subject.text_at(raw, ["message"])
}

# A condition that has no status at all states its type by being there, if that type is bad news.
_status(raw) := object.get({"true": "True", "false": "False", "unknown": "Unknown"}, lower(word), word) if {
	word := concat("", [subject.text(raw), subject.text_at(raw, ["status", "state", "phase"])])
	word != ""
} else := "True" if {
	polarity.sense(subject.text_at(raw, ["type"])) == "failure"
} else := "Unknown"

_observed(raw) := observed if {
	observed := subject.number(raw.observedGeneration)
	observed > 0
} else := 0

_code(name, status, reason) := reason if {
	regex.match(`^[A-Za-z][\w.:-]*$`, reason)
} else := name if {
	status == "True"
	name != ""
} else := $"Not{name}" if {
	status == "False"
} else := $"{name}{status}"

_text(name, status, reason, message) := message if {
	message != ""
} else := reason if {
	contains(reason, " ")
} else := trim_space($"{name} is {status}")
