# METADATA
# title: OpenKruise AdvancedCronJob
# description: >-
#   Healthy once the controller has taken up the schedule, and while it keeps to it. Its status holds no outcomes, so
#   each run is judged as a job.
# related_resources:
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/advancedcronjob_types.go
# custom:
#   project: OpenKruise
#   kinds:
#     apps.kruise.io: [AdvancedCronJob]
#   reasons:
#     ScheduleMissed:
#       meaning: Runs were due, and none has started.
#       next: Look for a run that hangs in status.active, and read the log of Kruise's manager.
package kruise.cronjob

import data.lib.finding
import data.lib.schedule
import data.lib.standard

findings := standard.judge_with({"paused": "spec.paused"}, _scheduled)

_scheduled contains finding.healthy("Scheduled", "the controller has taken up the schedule") if {
	some path in ["status.type", "status.lastScheduleTime"]
	field.text(path) != ""
}

# The time is that of the newest job that is left, so it says nothing where successful ones are not kept.
_scheduled contains finding.at(missed, path) if {
	field.number("spec.successfulJobsHistoryLimit", 1) > 0
	not _may_await_next_run
	not _held_by_a_recent_run
	path := "status.lastScheduleTime"
	missed := schedule.missed(field.text("spec.schedule"), field.text("spec.timeZone"), field.text(path))
}

# With a deadline, a run that was missed in a pause is not made up for.
_may_await_next_run if {
	field.has("spec.startingDeadlineSeconds")
	input.generation != 1
}

_held_by_a_recent_run if {
	field.list("status.active") != []
	snapshot.age(field.text("status.lastScheduleTime")) < schedule.long_run
}
