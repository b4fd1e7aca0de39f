# METADATA
# description: >-
#   Says how an object differs from its manifest. Values are shown only where they cannot be confidential.
package expect.wording

import data.expect.sameness

summary(differences) := _first_few([_sentence(difference) | some difference in differences], "; ")

fields(differences) := _first_few([_name(difference) | some difference in differences], ", ")

# The field that a report may quote. It leaves out variables, arguments, data and annotations by itself.
place(difference) := difference.path if {
	_is_shown(difference)
} else := difference.path if {
	some key in difference.keys
	key in {"env", "args", "command", "data", "annotations"}
} else := ["metadata", "name"]

_most := 3

_first_few(texts, separator) := concat(separator, texts) if {
	count(texts) <= _most
} else := $"{concat(separator, array.slice(texts, 0, _most))}{separator}and {count(texts) - _most} more"

_sentence(difference) := $"container {name} has image {difference.live}, and the manifest has {difference.wanted}" if {
	sameness.is_image(difference)
	[name, "image"] = _in_container(difference)
} else := $"the manifest's {_name(difference)} is not there" if {
	difference.state == "absent"
} else := $"{_name(difference)} is {difference.live}, and the manifest has {difference.wanted}" if {
	_is_shown(difference)
} else := $"{_name(difference)} is not as in the manifest"

_name(difference) := $"container {container}" if {
	[container, ""] = _in_container(difference)
} else := $"variable {variable} of container {container}" if {
	[container, rest] = _in_container(difference)
	variable := regex.find_all_string_submatch_n(`^env\[(.+?)\]`, rest, 1)[0][1]
} else := $"{rest} of container {container}" if {
	[container, rest] = _in_container(difference)
} else := difference.field

_in_container(difference) := [parts[1], parts[2]] if {
	parts := regex.find_all_string_submatch_n(`\.(?:containers|initContainers)\[(.+?)\]\.?(.*)$`, difference.field, 1)[0]
}

_is_shown(difference) if sameness.is_image(difference)

_is_shown(difference) if {
	difference.state == "changed"
	not regex.match(_confidential, sameness.shape(difference))
	_is_plain(difference, difference.wanted)
	_is_plain(difference, difference.live)
}

_confidential := concat("|", [
	`(?i)(^|\.)(args|command|data|annotations|values?|parameters|\w*config)(\.|$)`,
	`env|pass|pwd|token|credential|secret|key|auth|pin$`,
])

# Any other text in a custom resource may be a password under a name that does not say so.
_is_plain(_, value) if type_name(value) in {"number", "boolean"}

_is_plain(_, value) if {
	is_string(value)
	regex.match(`^v?\d{1,6}(\.\d{1,4}){0,3}([KMGTP]i?|[kmsh%]|h\d+m\d+s|m\d+s)?$`, value)
}

_is_plain(difference, value) if {
	is_string(value)
	regex.match(`(?i)(name|type|policy|schedule|version|port|protocol)$|^spec\.selector\.`, sameness.shape(difference))
	regex.match(`^[\w .,*/-]{1,63}$`, value)
}
