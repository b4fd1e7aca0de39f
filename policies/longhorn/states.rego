# METADATA
# title: Longhorn images and backups
# description: >-
#   These report a state word. A backup that a recurring job made does not fail the run while it runs.
# related_resources:
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/engineimage.go
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/backup.go
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/systembackup.go
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/systemrestore.go
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/backingimage.go
# custom:
#   project: Longhorn
#   kinds:
#     longhorn.io: [EngineImage, Backup, BackupBackingImage, SystemBackup, SystemRestore, BackingImageDataSource]
package longhorn.states

import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle({phases.judge({
	"field": _paths[0],
	"message": _paths[1],
	"healthy": ["deployed", "ready", "Completed"],
	"progressing": [
		"Pending", "InProgress", "in-progress", "starting", "ready-for-transfer", "deploying", "Deleting", "Creating*",
		"Generating", "Syncing", "Uploading", "Downloading", "Initializing", "Restoring", "Unpacking",
	],
	"degraded": ["Error", "failed*", "incompatible"],
})})

superseded := {"label": "recurring backup under way", "unless_failed": true} if field.has("spec.labels.RecurringJob")

default _paths := ["status.state", "status.error"]

_paths := ["status.currentState", "status.message"] if {
	input.kind == "BackingImageDataSource"
}
