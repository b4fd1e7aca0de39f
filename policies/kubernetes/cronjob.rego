# METADATA
# title: CronJob
# description: >-
#   Degraded if the last run that ended did not succeed, if it has plainly missed its schedule, or if a run hangs.
#   One that is not yet due, or is running, is Healthy.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/cronjob/cronjob_controllerv2.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/cronjob/utils.go
# custom:
#   project: Kubernetes
#   kinds:
#     batch: [CronJob]
#   context: [Job.batch, Event]
#   reasons:
#     LastRunFailed:
#       meaning: The last Job that was scheduled is over, and did not succeed.
#       next: Read that Job's pod logs. After fixing it, try `kubectl create job --from=cronjob/NAME`.
#     ScheduleMissed:
#       meaning: Runs were due, and the controller has started none of them.
#       next: Read its Events. Check that startingDeadlineSeconds is over 10, and that the controller manager works.
#     RunHung:
#       meaning: A run has lasted far longer than the schedule allows for. With Forbid, no other starts until it ends.
#       next: Read that Job's pod logs and then delete the Job. Set activeDeadlineSeconds to end such runs in future.
#     RunsReplaced:
#       meaning: Each run is still going when the next is due, and concurrencyPolicy Replace stops it.
#       next: Find what makes the runs slow, or schedule them further apart.
package kubernetes.cronjob

import data.kubernetes.common
import data.kubernetes.cron_runs
import data.kubernetes.cronjob_schedule
import data.lib.finding
import data.lib.lifecycle

findings := common.settle({_observed})

notes := cronjob_schedule.doubts if _observed.status == "Healthy"

_scheduled := field.text("status.lastScheduleTime")

_succeeded := field.text("status.lastSuccessfulTime")

_observed := finding.at(finding.suspended("Suspended", "spec.suspend is set"), "spec.suspend") if {
	field.flag("spec.suspend")
} else := _failed($"Job {_last_ended.name} failed", _last_ended.created) if {
	_last_ended.outcome == "Failed"
	not _succeeded_since(_last_ended.created)
	not _last_run_is_replaced
} else := cronjob_schedule.hung if {
	cronjob_schedule.hung
} else := finding.healthy("Running", "a run is under way") if {
	_running
	not cronjob_schedule.stopped
} else := common.from_event("Degraded", event) if {
	reasons := {"FailedCreate", "UnparseableSchedule", "InvalidSchedule", "UnknownTimeZone"}
	event := common.warning(reasons, {"SuccessfulCreate"})
} else := cronjob_schedule.stopped if {
	cronjob_schedule.stopped
} else := finding.healthy("NotDue", "no run has been due yet") if {
	_scheduled == ""
	field.has("status")
} else := finding.healthy("Succeeded", "the last run succeeded") if {
	_last_run_succeeded
} else := finding.healthy("TemplateReplaced", "the run that failed was made from an earlier template") if {
	_last_run_is_replaced
} else := finding.unchecked("RunsNotRecorded", "nothing records how its last run ended") if {
	_scheduled != ""
	_unrecorded
} else := _failed($"the run of {_scheduled} did not succeed", _scheduled) if {
	_scheduled != ""
} else := lifecycle.no_status

_failed(what, since) := object.union(finding.degraded("LastRunFailed", message), {
	"path": "status.lastScheduleTime",
	"since": since,
}) if {
	message := $"{what}; last success: {finding.first_text([_succeeded, "never"])}"
}

_runs contains {"name": job.name, "created": created, "outcome": _outcome(job)} if {
	some job in snapshot.owned(input)
	job.kind == "Job"
	created := other.text(job, "metadata.creationTimestamp")
}

_outcome(job) := "Failed" if {
	other.condition(job, "Failed").status == "True"
} else := "Complete" if {
	other.condition(job, "Complete").status == "True"
} else := "Running"

_last_ended := max({[snapshot.time(run.created), run] | some run in _runs; run.outcome != "Running"})[1]

_last_run_is_replaced if {
	job := snapshot.get({"group": "batch", "kind": "Job", "name": _last_ended.name})
	cron_runs.replaced(job, snapshot.get(input))
	_accounted_for
}

# Its Job is gone, but collection has noted that the CronJob was changed after it.
_last_run_is_replaced if {
	_runs == set()
	input.generation > 1
	snapshot.time(field.text(["metadata", "annotations", "condcheck.io/spec-written"])) > snapshot.time(_scheduled)
}

# No later run has come and gone.
_accounted_for if _running

_accounted_for if snapshot.time(_last_ended.created) >= snapshot.time(_scheduled)

_accounted_for if _scheduled == ""

_succeeded_since(timestamp) if snapshot.time(_succeeded) >= snapshot.time(timestamp)

_running if field.list("status.active") != []

# A dump is not read at one instant, so the Job may be newer than the CronJob's status.
_running if _last_run_is("Running")

_last_run_succeeded if _succeeded_since(_scheduled)

_last_run_succeeded if _last_run_is("Complete")

_last_run_is(outcome) if {
	some run in _runs
	run.outcome == outcome
	snapshot.time(run.created) >= snapshot.time(_scheduled)
}

# Before Kubernetes 1.21 successes were not recorded.
_unrecorded if {
	input.apiVersion == "batch/v1beta1"
	_succeeded == ""
}

# The controller learns of a success from the Job, which may be gone before it looks.
_unrecorded if field.number("spec.jobTemplate.spec.ttlSecondsAfterFinished", 1) == 0
