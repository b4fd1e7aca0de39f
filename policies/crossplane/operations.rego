# METADATA
# title: Crossplane operation
# description: >-
#   An Operation must have Succeeded; errors before its retry limit are Progressing. A CronOperation must be Scheduling,
#   on time, and a WatchOperation Watching. Their runs count only when failed with no later success.
# related_resources:
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/apis/ops/v1alpha1/conditions.go
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/internal/controller/ops/operation/reconciler.go
# custom:
#   project: Crossplane
#   kinds:
#     ops.crossplane.io: [Operation, CronOperation, WatchOperation]
#   context: [Operation.ops.crossplane.io]
#   reasons:
#     ScheduleMissed:
#       meaning: No Operation has been started for a long time after one was due.
#       next: Check that Crossplane runs, and that no hung Operation holds back the next one.
package crossplane.operations

import data.crossplane.reconcile
import data.lib.finding
import data.lib.runs
import data.lib.schedule
import data.lib.standard

findings := standard.judge_with(_conventions[input.kind], union({reconcile.paused, _retrying, _missed}))

superseded := {"label": "past operation"} if {
	some labels in _parents
	some run in runs.later({"labels": labels, "limit": 50})
	other.condition(run, "Succeeded").status == "True"
} else := {"label": "recurring operation", "unless_failed": true} if {
	_parents != set()
}

_created := "metadata.creationTimestamp"

_conventions := {
	"Operation": {"ready": ["Succeeded"], "good": ["ValidPipeline"], "terminal": ["PipelineError"]},
	"CronOperation": {"ready": ["Scheduling"], "good": ["Synced"], "waiting": ["*Paused"]},
	"WatchOperation": {"ready": ["Watching"], "good": ["Synced"], "waiting": ["*Paused"]},
}

_retrying contains finding.cause(finding.from("Progressing", c)) if {
	condition.is("Succeeded", "Unknown")
	c := condition.get("Synced")
	c.status == "False"
}

_missed contains finding.at(schedule.missed(field.text("spec.schedule"), "", last), "spec.schedule") if {
	input.kind == "CronOperation"
	condition.is("Scheduling", "True")
	last := finding.first_text([field.text("status.lastScheduleTime"), field.text(_created)])
}

_parents contains {key: parent} if {
	input.kind == "Operation"
	some key in ["ops.crossplane.io/cronoperation", "ops.crossplane.io/watchoperation"]
	parent := field.text(["metadata", "labels", key])
	parent != ""
}
