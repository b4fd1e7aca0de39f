# METADATA
# description: Whether a CronJob keeps to its schedule.
package kubernetes.cronjob_schedule

import future.keywords.not

import data.kubernetes.common
import data.lib.finding
import data.lib.schedule

# Nothing holds it back, and yet no run starts.
stopped := object.union(_missed, {"message": concat("", [_missed.message, _complaint]), "path": _path}) if {
	_missed
	not _held
	not _may_await_next_run
}

hung := object.union(finding.degraded("RunHung", message), {"path": "status.active", "since": _missed.since}) if {
	_held
	_missed
	_far_too_long(_last)
	message := $"Job {_active[0].name} has been running since {_last}, and Forbid skips every later run"
} else := object.union(finding.degraded("RunHung", message), {"path": "status.active", "since": _fruitless.since}) if {
	count(_active) > 2
	_fruitless
	started := min({other.text(job, "metadata.creationTimestamp") | some job in _jobs; not _has_ended(job)})
	_far_too_long(started)
	message := $"{count(_active)} runs are under way, the oldest since {started}; last success: {_success}"
} else := object.union(finding.degraded("RunsReplaced", message), {"path": _path, "since": _fruitless.since}) if {
	_policy == "Replace"
	_active != []
	_fruitless
	_replaced_the_run_before
	message := $"the run of {_last} replaced one that had not ended; last success: {_success}"
}

doubts contains {"reason": "ScheduleMissed", "message": message, "path": _path} if {
	_missed
	not _held
	message := $"{_missed.message}; that is in order if it was suspended or rescheduled since"
}

doubts contains {"reason": "LongRun", "message": message, "path": "status.active"} if {
	_held
	_missed
	message := $"Job {_active[0].name} has been running since {_last}, and Forbid skips the runs that are due"
}

_path := "status.lastScheduleTime"

_policy := field.text("spec.concurrencyPolicy")

_active := field.list("status.active")

_created := field.text("metadata.creationTimestamp")

_last := finding.first_text([field.text(_path), _created])

_success := finding.first_text([field.text("status.lastSuccessfulTime"), "never"])

_missed_since(last) := schedule.missed(field.text("spec.schedule"), field.text("spec.timeZone"), last)

_missed := _missed_since(_last) if field.has("status")

_fruitless := _missed_since(finding.first_text([field.text("status.lastSuccessfulTime"), _created]))

_held if {
	_policy == "Forbid"
	_active != []
}

_warning := common.warning({"FailedNeedsStart", "MissSchedule", "TooManyMissedTimes"}, {"SuccessfulCreate"})

default _complaint := ""

_complaint := $": {_warning.message}" if _warning

# Once it is resumed or rescheduled, the controller makes up for the last run at once, unless a deadline forbids that.
# It looks every ten seconds, so a shorter deadline can make it miss them all.
_may_await_next_run if {
	field.number("spec.startingDeadlineSeconds", 0) >= 10
	input.generation != 1
	not _warning
}

_jobs := [job | some job in snapshot.owned(input); job.kind == "Job"]

_has_ended(job) if {
	some outcome in ["Complete", "Failed"]
	other.condition(job, outcome).status == "True"
}

_lengths contains ended - snapshot.time(other.text(job, "status.startTime")) if {
	some job in _jobs
	ended := snapshot.time(other.text(job, "status.completionTime"))
}

# A frequent schedule with Forbid is also a way to keep one long run going, so the measure is what a run may take.
_far_too_long(started) if snapshot.age(started) > _allowed

_allowed := deadline + 3600 if {
	deadline := field.number("spec.jobTemplate.spec.activeDeadlineSeconds", 0)
	deadline > 0
} else := max([3600, 3 * max(_lengths)]) if {
	_lengths != set()
} else := schedule.long_run

_replaced_the_run_before if {
	some event in snapshot.events(input)
	event.reason == "SuccessfulDelete"
	snapshot.time(event.last) >= snapshot.time(_last)
}
