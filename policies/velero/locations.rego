# METADATA
# title: Velero locations, repositories and schedules
# description: >-
#   The phase is the result of the last validation. A location whose validation is switched off has none.
# related_resources:
#   - ref: https://github.com/vmware-tanzu/velero/blob/main/pkg/apis/velero/v1/backupstoragelocation_types.go
#   - ref: https://github.com/vmware-tanzu/velero/blob/main/pkg/apis/velero/v1/backup_repository_types.go
#   - ref: https://github.com/vmware-tanzu/velero/blob/main/pkg/apis/velero/v1/schedule_types.go
# custom:
#   project: Velero
#   kinds:
#     velero.io: [BackupStorageLocation, BackupRepository, ResticRepository, Schedule]
package velero.locations

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := {finding.unchecked("ValidationDisabled", "spec.validationFrequency is 0")} if {
	field.text("spec.validationFrequency") in {"0", "0s"}
	not field.has("status.phase")
} else := standard.judge({"paused": "spec.paused", "phase": {
	"field": "status.phase",
	"message": _explanation,
	"healthy": ["Available", "Ready", "Enabled"],
	"progressing": ["New"],
	"degraded": ["Unavailable", "NotReady"],
	"terminal": ["FailedValidation"],
}})

edges contains edge.explains({"group": "velero.io", "kind": "BackupStorageLocation", "name": name}) if {
	name := field.text("spec.backupStorageLocation")
	name != ""
}

default _explanation := "status.message"

_explanation := "status.validationErrors.0" if {
	input.kind == "Schedule"
}
