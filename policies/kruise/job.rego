# METADATA
# title: OpenKruise BroadcastJob and EphemeralJob
# description: >-
#   The phase decides. A BroadcastJob that never completes, by its policy, is Healthy once it has succeeded on every
#   node.
# related_resources:
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/broadcastjob_types.go
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/ephemeraljob_types.go
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/pkg/controller/broadcastjob/broadcastjob_controller.go
# custom:
#   project: OpenKruise
#   kinds:
#     apps.kruise.io: [BroadcastJob, EphemeralJob]
package kruise.job

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({finding.degraded("PodsFailed", $"its pod failed on {_failed} of the nodes")}) if {
	input.kind == "BroadcastJob"
	_failed > 0
	_phase in {"completed", "paused"}
	not field.flag("spec.paused")
} else := lifecycle.settle({finding.healthy("Succeeded", "it has succeeded on every node")}) if {
	_phase == "running"
	field.text("spec.completionPolicy.type") == "Never"
	field.number("status.succeeded", 0) >= field.number("status.desired", 1)
} else := standard.judge({"phase": {
	"field": "status.phase",
	"healthy": ["Completed", "Succeeded"],
	"progressing": ["Running", "Waiting"],
	"suspended": ["Paused"],
	"degraded": ["Error"],
	"terminal": ["Failed"],
}})

superseded := {"label": "scheduled job under way", "unless_failed": true} if {
	_phase in {"", "running"}
	_schedule
} else := {"label": "past scheduled job"} if {
	some run in snapshot.owned(_schedule)
	other.text(run, "status.phase") == "completed"
	other.number(run, "status.failed", 0) == 0
	snapshot.time(other.text(run, "metadata.creationTimestamp")) > snapshot.time(field.text("metadata.creationTimestamp"))
}

_schedule := owner if {
	owner := snapshot.owner(input)
	owner.kind == "AdvancedCronJob"
}

_phase := field.text("status.phase")

_failed := field.number("status.failed", 0)
