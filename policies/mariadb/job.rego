# METADATA
# title: MariaDB backups, restores and SQL jobs
# description: >-
#   Complete is also True for a job that failed, and a failed scheduled run has the reason of a waiting one, so reason
#   and message both count. A schedule that waits for its first run is Healthy.
# related_resources:
#   - ref: https://github.com/mariadb-operator/mariadb-operator/blob/8970edf8368c74178e521f3dc2e9df4131888c77/pkg/condition/complete.go
#   - ref: https://github.com/mariadb-operator/mariadb-operator/blob/8970edf8368c74178e521f3dc2e9df4131888c77/api/v1alpha1/condition_types.go
#   - ref: https://github.com/mariadb-operator/mariadb-operator/blob/8970edf8368c74178e521f3dc2e9df4131888c77/internal/controller/physicalbackup_controller_job.go
#   - ref: https://github.com/mariadb-operator/mariadb-operator/blob/8970edf8368c74178e521f3dc2e9df4131888c77/pkg/condition/condition.go
# custom:
#   project: MariaDB operator
#   kinds:
#     k8s.mariadb.com: [Backup, PhysicalBackup, Restore, SqlJob]
#     mariadb.mmontes.io: [Backup, Restore, SqlJob]
#   reasons:
#     ScheduleMissed:
#       meaning: Backups were due, and none has started.
#       next: Look for a backup Job that hangs, and read the operator's log.
#     CronJobFailed:
#       meaning: The last scheduled run did not succeed.
#       next: Read the log of its Job's pod.
package mariadb.job

import data.lib.finding
import data.lib.schedule
import data.lib.standard
import data.mariadb.common

findings := standard.judge_with({"paused": "spec.schedule.suspend"}, _own)

requires := common.absent_server

edges := common.server_edges

superseded := {"label": "scheduled run under way", "unless_failed": true} if {
	field.has("spec.schedule")
	condition.get("Complete").reason in {"CronJobRunning", "JobRunning", "SnapshotInProgress"}
}

_own contains _outcome(condition.get("Complete"))

# The other kinds leave their schedule to a CronJob, which is judged by itself.
_own contains finding.at(schedule.missed(field.text("spec.schedule.cron"), "", field.text(path)), path) if {
	input.kind == "PhysicalBackup"
	snapshot.age(field.text("status.nextScheduleTime")) > 3600
	path := "status.lastScheduleTime"
}

_outcome(c) := finding.terminal(finding.from("Degraded", c)) if {
	c.reason == "JobFailed"
	not field.has("spec.schedule")
} else := finding.from("Degraded", c) if {
	endswith(c.reason, "Failed")
} else := object.union(finding.from("Degraded", c), {"reason": "CronJobFailed"}) if {
	c.message == "Failed"
} else := finding.from("Suspended", c) if {
	endswith(c.reason, "Suspended")
} else := finding.from("Healthy", c) if {
	c.status == "True"
} else := finding.from("Healthy", c) if {
	[c.status, c.message] == ["False", "Scheduled"]
} else := finding.from("Progressing", c)
