# METADATA
# title: Rook pools, file systems and object stores
# description: These share their phases. Rook advances the observed generation only on success.
# related_resources:
#   - ref: https://github.com/rook/rook/blob/master/pkg/apis/ceph.rook.io/v1/types.go
#   - ref: https://github.com/rook/rook/blob/master/pkg/operator/k8sutil/status.go
# custom:
#   project: Rook
#   kinds:
#     ceph.rook.io:
#       - CephBlockPool
#       - CephBlockPoolRadosNamespace
#       - CephBucketNotification
#       - CephBucketTopic
#       - CephClient
#       - CephFilesystem
#       - CephFilesystemMirror
#       - CephFilesystemSubVolumeGroup
#       - CephNFS
#       - CephNVMeOFGateway
#       - CephObjectRealm
#       - CephObjectStore
#       - CephObjectStoreAccount
#       - CephObjectStoreUser
#       - CephObjectZone
#       - CephObjectZoneGroup
#       - CephRBDMirror
#   no_health:
#     ceph.rook.io: [CephCOSIDriver]
package rook.resources

import data.lib.edge
import data.lib.standard

findings := standard.judge({"live": true, "phase": {
	"field": "status.phase",
	"message": "status.message",
	"healthy": ["Ready", "Connected"],
	"progressing": ["Progressing", "Reconciling", "Connecting", "Created", "Processing", "Deleting"],
	"degraded": ["Failure", "Failed", "ReconcileFailed"],
}})

edges contains edge.explains(cluster) if {
	some cluster in snapshot.list({"group": "ceph.rook.io", "kind": "CephCluster", "namespace": input.namespace})
}
