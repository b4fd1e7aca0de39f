# METADATA
# title: CronJob
# description: Degraded if its last scheduled run ended without success. One that is not yet due, or is running, is Healthy.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/cronjob/cronjob_controllerv2.go
# custom:
#   project: Kubernetes
#   kinds:
#     batch: [CronJob]
#   context: [Job.batch]
#   reasons:
#     LastRunFailed:
#       meaning: The last Job that was scheduled is over, and did not succeed.
#       next: Read that Job's pod logs. After mending it, try `kubectl create job --from=cronjob/NAME`.
package kubernetes.cronjob

import data.kubernetes.common
import data.lib.finding

findings := common.settle({f | f := _observed})

_scheduled := field.text("status.lastScheduleTime")

_succeeded := field.text("status.lastSuccessfulTime")

_observed := finding.at(finding.suspended("Suspended", "spec.suspend is set"), "spec.suspend") if {
	field.flag("spec.suspend")
} else := finding.healthy("Running", "a run is under way") if {
	field.list("status.active") != []
} else := common.from_event("Degraded", event) if {
	event := common.warning({"FailedCreate", "UnparseableSchedule", "InvalidSchedule", "UnknownTimeZone"})
} else := finding.healthy("NotDue", "no run has been due yet") if {
	_scheduled == ""
	field.has("status")
} else := finding.healthy("Succeeded", "the last run succeeded") if {
	_last_run_succeeded
} else := object.union(finding.degraded("LastRunFailed", message), {
	"path": "status.lastScheduleTime",
	"since": _scheduled,
}) if {
	_scheduled != ""
	message := $"the run of {_scheduled} did not succeed; last success: {finding.first_text([_succeeded, "never"])}"
}

_last_run_succeeded if snapshot.time(_succeeded) >= snapshot.time(_scheduled)

_last_run_succeeded if {
	some job in snapshot.owned(input)
	snapshot.time(other.text(job, "metadata.creationTimestamp")) >= snapshot.time(_scheduled)
	other.condition(job, "Complete").status == "True"
}

# Before Kubernetes 1.21 successes were not recorded. A failed Job then gates by itself.
_last_run_succeeded if {
	input.apiVersion == "batch/v1beta1"
	_scheduled != ""
	_succeeded == ""
}
