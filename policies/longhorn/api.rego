# METADATA
# description: Reads Longhorn's conditions, which v1beta1 keeps in a map and v1beta2 in a list.
package longhorn.api

import data.lib.finding

# The conditions at a path, by their type in lower case, since its spelling changed with the version.
conditions_at(path) := {lower(name): _from_map(name, array.concat(path, [name])) | some name, _ in field.map(path)} if {
	is_object(field.value(path))
} else := {lower(name): c | some name, c in condition.all(path)}

_from_map(name, path) := {
	"status": status,
	"code": finding.first_text([field.text(array.concat(path, ["reason"])), name]),
	"text": finding.first_text([field.text(array.concat(path, ["message"])), $"{name} is {status}"]),
	"since": field.text(array.concat(path, ["lastTransitionTime"])),
	"path": path,
} if {
	status := field.text(array.concat(path, ["status"]))
}
