# METADATA
# title: OpenShift Data Foundation StorageCluster
# description: >-
#   Available must be True, and neither Degraded nor Progressing. Available is also False during installation.
# related_resources:
#   - ref: https://github.com/red-hat-storage/ocs-operator/blob/ab00543dcffac3f63579c759ccc010166d2af471/api/v1/status.go
#   - ref: https://github.com/red-hat-storage/ocs-operator/blob/ab00543dcffac3f63579c759ccc010166d2af471/pkg/util/status.go
#   - ref: https://github.com/red-hat-storage/ocs-operator/blob/ab00543dcffac3f63579c759ccc010166d2af471/internal/controller/storagecluster/reconcile.go
# custom:
#   project: OpenShift Data Foundation
#   kinds:
#     ocs.openshift.io: [StorageCluster]
package ocs.storage_cluster

import data.lib.finding
import data.lib.phases
import data.lib.standard

findings := standard.judge_with(_convention, {f | f := phases.judge(_phase); f.reason != "NoStatus"} | _error)

_convention := {
	"ready": ["Available"],
	"bad": ["Degraded", "VersionMismatch"],
	"busy": ["Progressing"],
	"waiting": _waiting,
}

default _waiting := ["Init"]

_waiting := ["*"] if {
	condition.is("Progressing", "True")
}

_phase := {
	"field": "status.phase",
	"healthy": ["Ready"],
	"progressing": ["Progressing", "Not Ready", "Expanding Capacity", "Deleting", "Connecting", "Onboarding"],
	"degraded": ["Error", "Ignored"],
}

# The phase has no message.
_error contains finding.cause(finding.when("ReconcileComplete", "False", "Degraded")) if {
	field.text("status.phase") == "Error"
}
