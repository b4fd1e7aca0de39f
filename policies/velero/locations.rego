# METADATA
# title: Velero locations, repositories and schedules
# description: >-
#   The phase is the result of the last validation. A location whose validation is switched off has none. Backups,
#   validation and maintenance must keep to their schedules, and the last backup must not have failed.
# related_resources:
#   - ref: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/pkg/apis/velero/v1/backupstoragelocation_types.go
#   - ref: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/pkg/apis/velero/v1/backup_repository_types.go
#   - ref: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/pkg/apis/velero/v1/schedule_types.go
#   - ref: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/pkg/controller/schedule_controller.go
#   - ref: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/internal/credentials/file_store.go
# custom:
#   project: Velero
#   context: [Backup.velero.io]
#   kinds:
#     velero.io: [BackupStorageLocation, BackupRepository, ResticRepository, Schedule]
#   reasons:
#     ScheduleMissed:
#       meaning: Backups were due, and Velero has started none.
#       next: >-
#         Check that the Velero server runs. It starts no backup while an earlier one of the schedule is New or
#         InProgress.
#     IntervalMissed:
#       meaning: Velero no longer validates this location, or no longer maintains this repository.
#       next: >-
#         Read the server's log, and status.recentMaintenance. If the server is set not to validate locations, set
#         spec.validationFrequency to 0 too.
#     LastBackupFailed:
#       meaning: The last backup of this schedule that ended is not complete.
#       next: Read why with `velero backup describe --details` and `velero backup logs`.
package velero.locations

import data.lib.absence
import data.lib.edge
import data.lib.finding
import data.lib.standard
import data.velero.routines

findings := {finding.unchecked("ValidationDisabled", "spec.validationFrequency is 0")} if {
	field.text("spec.validationFrequency") in {"0", "0s"}
	not field.has("status.phase")
} else := standard.judge_with({"paused": "spec.paused", "phase": _phase}, routines.stopped)

requires contains absence.requirement(secret, field.text("status.message"), "spec.credential") if {
	field.text("status.phase") == "Unavailable"
	secret := {"group": "", "kind": "Secret", "name": field.text("spec.credential.name")}
}

edges contains edge.explains(backup) if some backup in routines.latest

edges contains edge.explains({"group": "velero.io", "kind": "BackupStorageLocation", "name": name}) if {
	name := field.text("spec.backupStorageLocation")
	name != ""
}

_phase := {
	"field": "status.phase",
	"message": _explanation,
	"healthy": ["Available", "Ready", "Enabled"],
	"progressing": ["New"],
	"degraded": ["Unavailable", "NotReady"],
	"terminal": ["FailedValidation"],
}

default _explanation := "status.message"

_explanation := "status.validationErrors.0" if {
	input.kind == "Schedule"
}
