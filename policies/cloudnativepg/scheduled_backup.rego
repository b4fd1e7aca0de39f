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
_missed contains finding.at(schedule.missed(_schedule, "", last), "status.lastCheckTime") if {
	last := finding.first_text([field.text("status.lastCheckTime"), field.text("status.lastScheduleTime")])
}

# The first field is always the second, so it is the day of the week that five fields leave out.
_schedule := $"{written} *" if {
	written := field.text("spec.schedule")
	count(regex.find_n(`\S+`, written, -1)) == 5
} else := field.text("spec.schedule")
