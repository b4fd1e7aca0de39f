# METADATA
# description: The conditions, warnings and pause that all Strimzi kinds share.
package strimzi.common

import data.lib.finding
import data.lib.lifecycle

# A failure is NotReady=True, except from the Topic Operator, which writes Ready=False.
# None is terminal: InvalidResourceException is also given for an absent node pool, Secret or ConfigMap.
convention := {
	"ready": ["Ready"],
	"bad": ["NotReady"],
	"waiting": ["Creating"],
}

paused contains finding.when("ReconciliationPaused", "True", "Suspended")

paused contains finding.at(finding.suspended("ReconciliationPaused", "reconciliation is paused"), path) if {
	path := ["metadata", "annotations", "strimzi.io/pause-reconciliation"]
	field.text(path) == "true"
}

# Warning repeats, once for each complaint, so the list is read by position.
warnings contains {"reason": reason, "message": field.text($"{path}.message"), "path": path} if {
	some i, _ in field.list("status.conditions")
	path := $"status.conditions.{i}"
	field.text($"{path}.type") == "Warning"
	reason := finding.first_text([field.text($"{path}.reason"), "Warning"])
}

cluster(kind) := {"group": "kafka.strimzi.io", "kind": kind, "name": name} if {
	name := field.text(["metadata", "labels", "strimzi.io/cluster"])
	name != ""
}

# What the failure says does not exist. Each part of the operator has its own wording.
absent contains {"group": group, "kind": match[1], "name": match[2], "message": c.message, "path": c.path} if {
	c := condition.get("NotReady")
	c.status == "True"
	not lifecycle.stale
	paused == set()
	_is_here(c.message)
	some pattern, group in _absences
	some match in regex.find_all_string_submatch_n(pattern, c.message, -1)
}

_absences := {
	`(Secret) ([\w.-]+) not found in namespace`: "",
	`(Secret) ([\w.-]+) with (?:custom TLS certificate|requested user password) does not exist`: "",
	`(ConfigMap) ([\w.-]+) does not exist`: "",
	`(Kafka|KafkaConnect) resource '([\w.-]+)' identified by label '\S+' does not exist`: "kafka.strimzi.io",
}

_is_here(text) if {
	every match in regex.find_all_string_submatch_n(`in namespace ([\w-]+)`, text, -1) {
		match[1] == input.namespace
	}
}
