# METADATA
# description: The conditions, warnings and pause that all Strimzi kinds share.
package strimzi.common

import data.lib.finding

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
