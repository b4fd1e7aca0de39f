# METADATA
# title: PostgreSQL backup schedule
# description: >-
#   Healthy once the operator has checked the schedule. A schedule that has plainly been missed is Degraded.
#   Each run is judged as a Backup.
# related_resources:
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/api/v1/scheduledbackup_types.go
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/scheduledbackup_controller.go
# custom:
#   project: CloudNativePG
#   kinds:
#     postgresql.cnpg.io: [ScheduledBackup]
#   context: [Backup.postgresql.cnpg.io]
#   reasons:
#     ScheduleMissed:
#       meaning: Backups that were due have not been started.
#       next: Check that the operator runs, and that no earlier Backup holds the schedule by never finishing.
package cloudnativepg.scheduled_backup

import data.cloudnativepg.common
import data.lib.finding
import data.lib.schedule
import data.lib.standard

findings := standard.judge_with({"paused": "spec.suspend"}, union({common.invalid, _checked, _missed}))

_checked contains finding.at(finding.healthy("Scheduled", $"last checked at {checked}"), "status.lastCheckTime") if {
	checked := field.text("status.lastCheckTime")
	checked != ""
}

# Worked out from the spec, since status.nextScheduleTime stays as it was when the schedule is edited.
_missed contains finding.at(_with_holder(missed), "status.lastCheckTime") if {
	last := finding.first_text([field.text("status.lastCheckTime"), field.text("status.lastScheduleTime")])
	missed := schedule.missed(_schedule, "", last)
	not _long_run_under_way
}

# The operator starts no backup while an earlier one of the schedule has not ended.
_unfinished := [backup |
	labels := {"cnpg.io/scheduled-backup": input.name}
	some backup in snapshot.list({"group": input.group, "kind": "Backup", "labels": labels})
	not other.text(backup, "status.phase") in {"completed", "failed", "invalid backup definition"}
]

# A base backup of a large database takes hours.
_long_run_under_way if {
	some backup in _unfinished
	other.text(backup, "status.phase") in {"started", "running", "finalizing"}
	snapshot.age(other.text(backup, "metadata.creationTimestamp")) < schedule.long_run
}

_with_holder(f) := finding.detail(f, $"it waits for Backup {backup.name} to end") if {
	backup := _unfinished[0]
} else := f

# The first field is always the second, so it is the day of the week that five fields leave out.
_schedule := $"{written} *" if {
	written := field.text("spec.schedule")
	count(regex.find_n(`\S+`, written, -1)) == 5
} else := field.text("spec.schedule")
