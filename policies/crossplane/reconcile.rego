# METADATA
# description: The Ready and Synced conditions that managed resources, composites and claims share.
# related_resources:
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/apis/core/v2/condition.go
#   - ref: https://github.com/crossplane/crossplane-runtime/blob/v2.4.0/pkg/reference/reference.go
package crossplane.reconcile

import data.lib.conditions
import data.lib.finding
import data.lib.lifecycle

# Ready is restamped only when it is observed, so Synced alone tells whether the spec has been seen.
judge(own) := lifecycle.settle(union({paused, synced, _ready, own}))

paused contains finding.at(finding.suspended("ReconcilePaused", message), "metadata.annotations") if {
	field.text(["metadata", "annotations", "crossplane.io/paused"]) == "true"
	message := "the crossplane.io/paused annotation is set"
}

paused contains finding.from("Suspended", c) if {
	c := condition.get("Synced")
	c.reason == "ReconcilePaused"
	field.value("spec.managementPolicies") == []
}

synced contains _unsynced(c) if {
	paused == set()
	c := condition.get("Synced")
}

# The objects that the provider says that it could not find. It names a Secret without its namespace.
absent contains {"group": match[2], "kind": match[1], "name": match[3], "message": c.message, "path": c.path} if {
	paused == set()
	not lifecycle.deleting
	condition.is("Synced", "False")
	c := condition.get("Synced")
	not c.stale
	some match in regex.find_all_string_submatch_n(_not_found, c.message, 1)
}

_not_found := concat(": ", [
	`cannot get (?i:referenced resource|[\w ]*provider ?config|composition)`,
	`([A-Z]\w+)\.(\S+) "([^"]+)" not found`,
])

_ready := conditions.judge(condition.all("status.conditions"), {
	"ready": ["Ready"],
	"waiting": ["*"],
	"generation": false,
})

_unsynced(c) := lifecycle.behind(c.observedGeneration, c.path) if {
	c.stale
} else := finding.at(finding.progressing("Resuming", "the pause has ended, and nothing has looked since"), c.path) if {
	c.reason == "ReconcilePaused"
} else := finding.cause(finding.stuck_after(finding.from("Progressing", c), "10m")) if {
	c.status == "False"
	_waits_for_an_object(c)
} else := finding.cause(finding.from("Progressing", c)) if {
	c.status != "True"
	_passing_error(c)
} else := finding.terminal(finding.from("Degraded", c)) if {
	c.status == "False"
	contains(c.message, "cannot determine creation result")
} else := finding.live(finding.from("Degraded", c)) if {
	c.status == "False"
	_deletion_failed(c)
} else := finding.from("Degraded", c) if {
	c.status == "False"
}

# Where the object is still absent, the failure comes from `requires`.
_waits_for_an_object(_) if absent != set()

_waits_for_an_object(c) if contains(c.message, "no resources matched selector")

_passing_error(c) if c.status != "False"

# Resources that are created together report this until the one they refer to exists in the cloud.
_passing_error(c) if contains(c.message, "referenced field was empty")

_passing_error(c) if contains(c.message, "the object has been modified")

_deletion_failed(c) if contains(c.message, "delete failed")

_deletion_failed(_) if condition.get("Ready").reason == "Deleting"
