# METADATA
# title: KubeVirt migrations, snapshots, clones and exports
# description: >-
#   Each runs once and reports a phase. A failed migration leaves its machine running, so it does not fail the run.
# related_resources:
#   - ref: https://github.com/kubevirt/api/blob/c3275b31894bb048f950e10ee31218ff5ba45c3f/core/v1/types.go
#   - ref: https://github.com/kubevirt/api/blob/c3275b31894bb048f950e10ee31218ff5ba45c3f/snapshot/v1beta1/types.go
#   - ref: https://github.com/kubevirt/api/blob/c3275b31894bb048f950e10ee31218ff5ba45c3f/clone/v1beta1/types.go
#   - ref: https://github.com/kubevirt/api/blob/c3275b31894bb048f950e10ee31218ff5ba45c3f/export/v1beta1/types.go
#   - ref: https://github.com/kubevirt/containerized-data-importer-api/blob/595620c1d98b6685d938de8c8d9e73f1eb994764/pkg/apis/core/v1beta1/types_transfer.go
# custom:
#   project: KubeVirt
#   kinds:
#     kubevirt.io: [VirtualMachineInstanceMigration]
#     snapshot.kubevirt.io: [VirtualMachineSnapshot]
#     clone.kubevirt.io: [VirtualMachineClone]
#     export.kubevirt.io: [VirtualMachineExport]
#     cdi.kubevirt.io: [ObjectTransfer]
package kubevirt.operations

import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.phase",
	"message": "status.error.message",
	"healthy": ["Succeeded", "Complete", "Ready", "Terminated", "Skipped"],
	"progressing": ["*ing", "*InProgress", "Scheduled", "PreparingTarget", "TargetReady", "WaitingForSync", "Creating*"],
	"degraded": ["Error"],
	"terminal": ["Failed"],
}})

superseded := {"label": "failed migration"} if {
	input.kind == "VirtualMachineInstanceMigration"
	field.text("status.phase") == "Failed"
}
