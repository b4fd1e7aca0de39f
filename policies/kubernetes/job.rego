# METADATA
# title: Job
# description: >-
#   Healthy when Complete, and terminal when Failed. A CronJob's run does not fail the run while it is under way, nor
#   once a later run has succeeded. Nor does a failed Job whose owner is of another kind and Healthy.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/job/job_controller.go
# custom:
#   project: Kubernetes
#   kinds:
#     batch: [Job]
#   context: [Pod]
#   reasons:
#     BackoffLimitExceeded:
#       meaning: The Job's pods failed more often than backoffLimit allows, and it has given up.
#       next: Read the log of a failed pod. A Job does not run again; delete it and apply it anew.
#     DeadlineExceeded:
#       meaning: The Job ran for longer than activeDeadlineSeconds, and its pods were stopped.
#       next: Find what made it slow or kept it from starting, or raise the deadline.
#     FailedIndexes:
#       meaning: Some indexes failed more often than backoffLimitPerIndex allows; status.failedIndexes lists them.
#       next: Read the log of a failed pod of such an index.
#     FailedCreate:
#       meaning: The API server refuses the Job's pods.
#       next: Do what the message asks for; the controller keeps trying.
package kubernetes.job

import data.kubernetes.common
import data.kubernetes.cron_runs
import data.lib.finding
import data.lib.lifecycle
import data.lib.runs

findings := common.settle({_observed})

requires := common.refusal_requires(_refusal.message)

edges := common.refusal_edges(_refusal.message)

superseded := {"label": "Job from before its CronJob's last success"} if {
	common.owner.kind == "CronJob"
	_outdone
} else := {"label": "Job from its CronJob's earlier template"} if {
	common.owner.kind == "CronJob"
	cron_runs.replaced(snapshot.get(input), snapshot.owner(input))
} else := {"label": "CronJob run under way", "unless_failed": true} if {
	common.owner.kind == "CronJob"
} else := {"label": "failed Job of a healthy owner", "if_owner_healthy": true} if {
	_observed.terminal
} else := {"label": "finished Job being removed", "unless_failed": true} if {
	condition.is("Complete", "True")
} else := {"label": "ScaledJob run under way", "unless_failed": true} if {
	common.owner.kind == "ScaledJob"
}

polarity := {"FailureTarget": "negative"}

_observed := finding.terminal(finding.from("Degraded", condition.get("Failed"))) if {
	condition.is("Failed", "True")
} else := finding.terminal(finding.from("Degraded", condition.get("FailureTarget"))) if {
	condition.is("FailureTarget", "True")
} else := finding.from("Healthy", condition.get("Complete")) if {
	condition.is("Complete", "True")
} else := finding.at(finding.suspended("Suspended", "spec.suspend is set"), "spec.suspend") if {
	field.flag("spec.suspend")
} else := finding.terminal(finding.at(finding.degraded("FailedIndexes", message), "status.failedIndexes")) if {
	# The other indexes run on, but the Job can no longer succeed.
	field.text("status.failedIndexes") != ""
	not field.has("spec.successPolicy")
	message := $"index {field.text("status.failedIndexes")} has used up its retries"
} else := _refusal if {
	_refusal
} else := object.union(finding.progressing("Running", _counts), {
	"path": "status.active",
	"since": field.text("status.startTime"),
}) if {
	common.reported
} else := lifecycle.no_status

_counts := concat(", ", [
	$"{field.number("status.succeeded", 0)} of {field.number("spec.completions", 1)} succeeded",
	$"{field.number("status.active", 0)} active",
	$"{field.number("status.failed", 0)} failed",
])

_refusal := common.create_failure if field.number("status.active", 0) == 0

_created := snapshot.time(field.text("metadata.creationTimestamp"))

_outdone if snapshot.time(other.text(snapshot.owner(input), "status.lastSuccessfulTime")) > _ended

_outdone if {
	scheduled := snapshot.time(other.text(snapshot.owner(input), "status.lastScheduleTime"))
	scheduled > _created
	snapshot.time(other.text(snapshot.owner(input), "status.lastSuccessfulTime")) >= scheduled
}

_outdone if {
	runs.later({"has": "status.completionTime", "where": {"metadata.ownerReferences.*.name": common.owner.name}}) != []
}

# An earlier run may finish after this one began, so a success counts only if it came after this one's failure.
_ended := snapshot.time(condition.get("Failed").since) if {
	condition.get("Failed").since != ""
} else := _created if {
	condition.is("Failed", "True")
}
