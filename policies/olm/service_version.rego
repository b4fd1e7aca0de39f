# METADATA
# title: ClusterServiceVersion
# description: >-
#   The phase must be Succeeded, and requirements may be unmet for 15 minutes. The copies that OLM puts in other
#   namespaces are not judged again.
# related_resources:
#   - ref: https://github.com/operator-framework/api/blob/v0.47.1/pkg/operators/v1alpha1/clusterserviceversion_types.go
# custom:
#   project: Operator Lifecycle Manager
#   kinds:
#     operators.coreos.com: [ClusterServiceVersion]
#   context: [InstallPlan.operators.coreos.com]
package olm.service_version

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

findings := {finding.unchecked("Copied", "a copy; the original is judged in its own namespace")} if {
	_copied
} else := lifecycle.settle({_state})

# The plan creates the CSV first, and then what it requires.
edges contains edge.blocks(plan) if {
	field.text("status.phase") == "Pending"
	some plan in _related("InstallPlan", "spec.clusterServiceVersionNames.*")
}

# An old version stays until the new one has succeeded.
edges contains edge.blocks(successor) if {
	field.text("status.phase") == "Replacing"
	some successor in _related(input.kind, "spec.replaces")
}

_related(kind, path) := snapshot.list({"group": input.group, "kind": kind, "where": {path: input.name}})

_state := finding.stuck_after(object.union(_dated, {"message": message}), "15m") if {
	field.text("status.phase") == "Pending"
	_unmet != []
	message := $"{_dated.message}: {concat(", ", _unmet)}"
} else := _dated

_dated := finding.since(_phase, field.text("status.lastTransitionTime")) if {
	field.has("status.lastTransitionTime")
} else := _phase

_phase := phases.judge({
	"field": "status.phase",
	"message": "status.message",
	"healthy": ["Succeeded"],
	"progressing": ["Pending", "InstallReady", "Installing", "Replacing", "Deleting"],
	"degraded": ["Failed"],
})

_unmet := [$"{requirement.kind} {requirement.name} is {requirement.status}" |
	some requirement in field.list("status.requirementStatus")
	requirement.status != "Present"
]

_copied if field.has(["metadata", "labels", "olm.copiedFrom"])

_copied if field.text("status.reason") == "Copied"
