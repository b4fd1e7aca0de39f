# METADATA
# title: VolumeAttachment
# description: Healthy once attached. An error in attaching or detaching is Degraded.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/api/storage/v1/types.go
# custom:
#   project: Kubernetes
#   kinds:
#     storage.k8s.io: [VolumeAttachment]
#   reasons:
#     AttachError:
#       meaning: The storage driver could not attach the volume to the node.
#       next: Check whether the disk is still attached elsewhere, lies in another zone, or passes the node's limit.
package kubernetes.attachment

import data.kubernetes.common
import data.lib.edge
import data.lib.finding

findings := _errors if {
	_errors != set()
} else := common.settle({finding.healthy("Attached", "attached to its node")}) if {
	field.flag("status.attached")
} else := common.settle({common.bounded(object.union(finding.progressing("Attaching", "not attached yet"), {
	"path": "status.attached",
	"since": field.text("metadata.creationTimestamp"),
}))})

edges contains edge.explains({"group": "", "kind": "Node", "name": field.text("spec.nodeName")})

_errors contains finding.at(finding.degraded(reason, field.text(["status", key, "message"])), ["status", key]) if {
	some key, reason in {"attachError": "AttachError", "detachError": "DetachError"}
	field.map(["status", key]) != {}
}
