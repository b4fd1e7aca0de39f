# METADATA
# title: KubeVirt migrations, snapshots, clones and exports
# description: >-
#   Each runs once and reports a phase. A failed migration leaves its machine running, so it does not gate.
# related_resources:
#   - ref: https://github.com/kubevirt/api/blob/main/core/v1/types.go
#   - ref: https://github.com/kubevirt/api/blob/main/snapshot/v1beta1/types.go
#   - ref: https://github.com/kubevirt/api/blob/main/clone/v1beta1/types.go
#   - ref: https://github.com/kubevirt/api/blob/main/export/v1beta1/types.go
#   - ref: https://github.com/kubevirt/containerized-data-importer-api/blob/main/pkg/apis/core/v1beta1/types_transfer.go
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
