# METADATA
# description: The resources that an Application lists in its status, each as a target with Argo CD's message about it.
package argo.resources

managed := [_resource(path, "health.message") | some path in _items("status.resources")]

# Argo CD 3 keeps the health of each resource out of the status by default.
unwell(health) := [_resource(path, "health.message") |
	some path in _items("status.resources")
	field.text($"{path}.health.status") == health
]

out_of_sync := [_resource(path, "message") |
	some path in _items("status.resources")
	field.text($"{path}.status") == "OutOfSync"
]

failed_to_sync := [_resource(path, "message") |
	some path in _items("status.operationState.syncResult.resources")
	field.text($"{path}.hookPhase") in {"Failed", "Error"}
]

# "Job migrate (it hit its backoff limit) and 2 more".
described(listed) := concat("", array.flatten([
	$"{listed[0].kind} {listed[0].name}",
	[$" ({listed[0].message})" | listed[0].message != ""],
	[$" and {count(listed) - 1} more" | count(listed) > 1],
]))

_items(list) := [path |
	some index, _ in field.list(list)
	path := $"{list}.{index}"
	field.text($"{path}.kind") != ""
	field.text($"{path}.name") != ""
]

_resource(path, message) := object.union(
	{key: field.text($"{path}.{key}") | some key in ["group", "kind", "namespace", "name"]},
	{"message": field.text($"{path}.{message}")},
)
