# METADATA
# title: Velero backups, restores and data movements
# description: >-
#   Each runs once. A scheduled backup no longer fails the run once a later one of its schedule has completed, and the
#   work on single volumes is judged through its backup or restore.
# related_resources:
#   - ref: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/pkg/apis/velero/v1/backup_types.go
#   - ref: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/pkg/apis/velero/v1/restore_types.go
#   - ref: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/pkg/apis/velero/v1/pod_volume_backup_types.go
#   - ref: https://github.com/vmware-tanzu/velero/blob/d30d389b56068eebd675d9953492183cb7b58a78/pkg/apis/velero/v2alpha1/data_upload_types.go
# custom:
#   project: Velero
#   kinds:
#     velero.io: [Backup, Restore, PodVolumeBackup, PodVolumeRestore, DataUpload, DataDownload]
#   no_health:
#     velero.io: [DeleteBackupRequest, DownloadRequest, ServerStatusRequest, VolumeSnapshotLocation]
package velero.operations

import data.lib.edge
import data.lib.runs
import data.lib.standard

findings contains _detailed(f) if some f in standard.judge({"phase": _phase})

superseded := {"label": "earlier scheduled backup"} if {
	input.kind == "Backup"
	runs.later({"labels": {"velero.io/schedule-name": _schedule}, "where": {"status.phase": "Completed"}}) != []
} else := {"label": "scheduled backup under way", "unless_failed": true} if {
	input.kind == "Backup"
	_schedule
}

edges contains edge.explains({"group": "velero.io", "kind": "BackupStorageLocation", "name": name}) if {
	some path in ["spec.storageLocation", "spec.backupStorageLocation"]
	name := field.text(path)
	name != ""
}

edges contains edge.explains({"group": "velero.io", "kind": "Backup", "name": field.text("spec.backupName")}) if {
	field.text("spec.backupName") != ""
}

_phase := {
	"field": "status.phase",
	"message": _explanation,
	"healthy": ["Completed"],
	"progressing": [
		"New", "Queued", "ReadyToStart", "Accepted", "Prepared", "InProgress",
		"WaitingForPluginOperations", "Finalizing", "Canceling", "Deleting",
	],
	"terminal": ["Failed", "FailedValidation", "*PartiallyFailed", "Canceled"],
}

# The errors themselves are kept in the bucket, and status only counts them.
_detailed(f) := object.union(f, {"message": message, "since": field.text("status.completionTimestamp")}) if {
	f.reason == "PartiallyFailed"
	errors := field.number("status.errors", 0)
	errors > 0
	message := $"errors: {errors}; `velero {lower(input.kind)} logs {input.name}` shows them"
} else := f

_schedule := name if {
	name := field.text(["metadata", "labels", "velero.io/schedule-name"])
	name != ""
}

default _explanation := "status.message"

_explanation := "status.validationErrors.0" if {
	field.has("status.validationErrors.0")
} else := "status.failureReason" if {
	field.has("status.failureReason")
}
