# METADATA
# title: Rook pools, file systems and object stores
# description: These share their phases. Rook advances the observed generation only on success.
# related_resources:
#   - ref: https://github.com/rook/rook/blob/d0c3b9ce6d64ff0c47074437aab7314b7adf7f2c/pkg/apis/ceph.rook.io/v1/types.go
#   - ref: https://github.com/rook/rook/blob/d0c3b9ce6d64ff0c47074437aab7314b7adf7f2c/pkg/operator/k8sutil/status.go
#   - ref: https://github.com/rook/rook/blob/d0c3b9ce6d64ff0c47074437aab7314b7adf7f2c/pkg/operator/ceph/reporting/reporting.go
#   - ref: https://github.com/rook/rook/blob/d0c3b9ce6d64ff0c47074437aab7314b7adf7f2c/pkg/operator/ceph/pool/controller.go
# custom:
#   project: Rook
#   context: [CephCluster.ceph.rook.io]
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
#   reasons:
#     MirroringFailed:
#       meaning: The pool works, but its images are not reaching the other site.
#       next: Run `rbd mirror pool status --verbose`, and read the log of the rbd-mirror pod.
#     ReconcileFailing:
#       meaning: The operator has met the same error for ten minutes, and reports it only in an Event.
#       next: Fix what the error names. The operator tries again by itself.
package rook.resources

import data.lib.edge
import data.lib.events
import data.lib.finding
import data.lib.standard

findings contains _explained(f) if {
	some f in standard.judge_with({"live": true, "phase": _phase}, _unmirrored | _retried)
}

notes contains {"reason": "MirroringWarning", "message": "mirroring reports WARNING", "path": _mirroring} if {
	_mirroring_is("WARNING")
}

edges contains edge.explains(cluster) if {
	some cluster in snapshot.list({"group": "ceph.rook.io", "kind": "CephCluster", "namespace": input.namespace})
}

_phase := {
	"field": "status.phase",
	"message": "status.message",
	"healthy": ["Ready", "Connected"],
	"progressing": ["Progressing", "Reconciling", "Connecting", "Created", "Processing", "Deleting"],
	"degraded": ["Failure", "Failed", "ReconcileFailed"],
}

# The phase has no message, and many errors, such as an invalid spec, leave it as it was.
_explained(f) := events.explain(f, ["ReconcileFailed"]) if {
	f.reason in _phase.degraded
} else := f

_retried contains finding.vague(events.retried("ReconcileFailing", ["ReconcileFailed"]))

# A pool stays Ready whatever becomes of its mirror.
_unmirrored contains finding.partial(finding.at(failure, _mirroring)) if {
	_mirroring_is("ERROR")
	failure := finding.degraded("MirroringFailed", "mirroring reports ERROR")
}

_mirroring := "status.mirroringStatus.summary.health"

_mirroring_is(word) if {
	field.flag("spec.mirroring.enabled")
	field.text(_mirroring) == word
}
