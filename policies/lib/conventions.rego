# METADATA
# description: >-
#   Brings a convention into the one form that the library reads. What it cannot understand is a policy error,
#   since a key that is passed over would let a failed object pass.
package lib.conventions

# The convention without synonyms or nulls, and with a list wherever a word stands for one.
normal(convention) := _normal("convention", json.marshal(convention))

normal_phase(phase) := checked if {
	checked := _normal("phase", json.marshal(phase))
	checked.field
} else := policy.error(`a phase needs the key "field", which is the path of the word to judge`)

_shapes := {
	"convention": {
		"ready": "words", "good": "words", "bad": "words", "busy": "words",
		"waiting": "words", "failing": "words", "terminal": "words",
		"unknown": "status", "conditions": "path", "phase": "object", "paused": "path",
		"live": "boolean", "generation": "boolean",
	},
	"phase": {
		"field": "path", "message": "path",
		"healthy": "words", "progressing": "words", "suspended": "words", "degraded": "words", "terminal": "words",
	},
}

# Rules in the config use these words.
_synonyms := {"convention": {"healthy": "ready", "degraded": "bad", "progressing": "busy"}, "phase": {}}

# The engine remembers what a function gives for a text, so each convention is checked once and not for every object.
_normal(part, text) := {key: _merged(entries, key) | some [key, _] in entries} if {
	given := json.unmarshal(text)
	is_object(given)
	entries := {entry | some key, value in given; entry := _entry(part, key, value); entry[1] != null}
} else := policy.error($"a {part} must be an object, not {text}")

_entry(part, key, value) := [own, _shaped(_shapes[part][own], key, value)] if {
	own := object.get(_synonyms[part], key, key)
	_shapes[part][own]
} else := policy.error(`the key "suspended" belongs inside "phase"; for the path of a flag, use "paused"`) if {
	key == "suspended"
} else := policy.unknown_key(key, sort(object.keys(_shapes[part]) | object.keys(_synonyms[part])))

_shaped(shape, key, value) := value if {
	value == null
} else := value if {
	_fits(shape, value)
} else := [value] if {
	_fits(shape, [value])
	shape == "words"
} else := policy.error($`the key "{key}" needs {_wanted[shape]}, not {json.marshal(value)}`)

# A key and its synonym may both be given.
_merged(entries, key) := value if {
	[value] := [found | some [same, found] in entries; same == key]
} else := [word | some [same, words] in entries; same == key; some word in words]

_fits("words", value) if {
	is_array(value)
	every word in value {
		is_string(word)
	}
}

_fits("path", value) if type_name(value) in {"array", "string"}

_fits("status", value) if value in {"Healthy", "Suspended", "Unchecked", "Progressing", "Unknown", "Degraded"}

_fits("boolean", value) if is_boolean(value)

_fits("object", value) if is_object(value)

_wanted := {
	"words": "a word or a list of words",
	"path": `a path such as "status.phase"`,
	"status": `a status such as "Unknown"`,
	"boolean": "true or false",
	"object": `an object such as {"field": "status.phase", "healthy": ["Ready"]}`,
}
