# METADATA
# title: NetApp Trident
# description: >-
#   Each kind reports a state word. A backend configuration also needs its last operation to have succeeded, since a
#   failed update leaves it Bound.
# related_resources:
#   - ref: https://github.com/NetApp/trident/blob/71dd7161840c3d1ef0be16a97891f745e9224e27/operator/crd/apis/netapp/v1/tridentorchestrator.go
#   - ref: https://github.com/NetApp/trident/blob/71dd7161840c3d1ef0be16a97891f745e9224e27/operator/crd/apis/netapp/v1/tridentconfigurator.go
#   - ref: https://github.com/NetApp/trident/blob/71dd7161840c3d1ef0be16a97891f745e9224e27/persistent_store/crd/apis/netapp/v1/backendconfig.go
#   - ref: https://github.com/NetApp/trident/blob/71dd7161840c3d1ef0be16a97891f745e9224e27/persistent_store/crd/apis/netapp/v1/types.go
# custom:
#   project: NetApp Trident
#   kinds:
#     trident.netapp.io:
#       - TridentOrchestrator
#       - TridentConfigurator
#       - TridentBackendConfig
#       - TridentMirrorRelationship
#       - TridentActionMirrorUpdate
#       - TridentActionSnapshotRestore
#       - TridentAutogrowPolicy
#   no_health:
#     trident.netapp.io:
#       - TridentBackend
#       - TridentGroupSnapshot
#       - TridentNode
#       - TridentNodeRemediationTemplate
#       - TridentSnapshot
#       - TridentSnapshotInfo
#       - TridentStorageClass
#       - TridentTransaction
#       - TridentVersion
#       - TridentVolume
#       - TridentVolumePublication
#       - TridentVolumeReference
package trident.resources

import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle({phases.judge(_phase(path)) | some path in _paths})

_paths := object.get(
	{
		"TridentOrchestrator": ["status.status"],
		"TridentConfigurator": ["status.lastOperationStatus"],
		"TridentBackendConfig": ["status.phase", "status.lastOperationStatus"],
		"TridentMirrorRelationship": ["status.conditions.0.state"],
	},
	input.kind, ["status.state"],
)

_phase(path) := {
	"field": path,
	"message": regex.replace(path, `\w+$`, "message"),
	"healthy": ["Installed", "Bound", "Success", "Succeeded", "established", "reestablished", "promoted", "released"],
	"progressing": ["*ing", "In progress"],
	"suspended": ["Uninstalled"],
	"degraded": ["Failed", "Error", "Lost", "invalid"],
}
