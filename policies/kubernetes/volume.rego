# METADATA
# title: PersistentVolume
# description: Healthy when Available or Bound. One that is Released and retained is Suspended, as kept on purpose.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/volume/persistentvolume/pv_controller.go
# custom:
#   project: Kubernetes
#   kinds:
#     core: [PersistentVolume]
#   reasons:
#     Failed:
#       meaning: The volume could not be deleted or recycled after its claim went away.
#       next: Remove the disk by hand, and then the PersistentVolume.
package kubernetes.volume

import data.kubernetes.common
import data.lib.finding
import data.lib.phases

findings := common.settle({finding.since(_observed, field.text("status.lastPhaseTransitionTime"))})

_observed := finding.at(finding.suspended("Released", "retained after its claim was deleted"), "status.phase") if {
	field.text("status.phase") == "Released"
	field.text("spec.persistentVolumeReclaimPolicy") in {"Retain", ""}
} else := phases.judge({
	"field": "status.phase",
	"message": "status.message",
	"healthy": ["Available", "Bound"],
	"progressing": ["Pending", "Released"],
	"degraded": ["Failed"],
})
