# METADATA
# title: PostgreSQL backup schedule
# description: Healthy once the operator has checked the schedule. Each run is judged as a Backup.
# related_resources:
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/api/v1/scheduledbackup_types.go
# custom:
#   project: CloudNativePG
#   kinds:
#     postgresql.cnpg.io: [ScheduledBackup]
package cloudnativepg.scheduled_backup

import data.cloudnativepg.common
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"paused": "spec.suspend"}, common.invalid | _checked)

_checked contains finding.at(finding.healthy("Scheduled", $"last checked at {checked}"), "status.lastCheckTime") if {
	checked := field.text("status.lastCheckTime")
	checked != ""
}
