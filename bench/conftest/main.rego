# METADATA
# description: Three trivial rules, as the least that conftest could be asked to do with a dump.
package main

_objects := object.get(input, "items", [input])

deny contains item.metadata.name if {
	some item in _objects
	item.kind == "Pod"
	item.status.phase == "Failed"
}

deny contains item.metadata.name if {
	some item in _objects
	item.kind == "Deployment"
	item.status.unavailableReplicas > 0
}

deny contains item.metadata.name if {
	some item in _objects
	item.kind == "Node"
	some entry in item.status.conditions
	entry.type == "Ready"
	entry.status != "True"
}
