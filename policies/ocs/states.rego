# METADATA
# title: OpenShift Data Foundation consumers, peers and scalers
# description: These report a phase or a state. A scaler that has not had to scale is NotStarted.
# related_resources:
#   - ref: https://github.com/red-hat-storage/ocs-operator/blob/ab00543dcffac3f63579c759ccc010166d2af471/api/v1/storageautoscaler_types.go
#   - ref: https://github.com/red-hat-storage/ocs-operator/blob/ab00543dcffac3f63579c759ccc010166d2af471/api/v1/storageclusterpeer_types.go
#   - ref: https://github.com/red-hat-storage/ocs-operator/blob/ab00543dcffac3f63579c759ccc010166d2af471/api/v1alpha1/storageconsumer_types.go
# custom:
#   project: OpenShift Data Foundation
#   kinds:
#     ocs.openshift.io: [OCSInitialization, StorageAutoScaler, StorageClusterPeer, StorageConsumer]
package ocs.states

import data.lib.standard

findings := standard.judge({"phase": {
	"field": _path,
	"healthy": ["Ready", "Peered", "Succeeded", "NotStarted"],
	"progressing": ["Progressing", "InProgress", "Initializing", "Pending", "Configuring", "Deleting"],
	"suspended": ["NotEnabled", "Ignored"],
	"degraded": ["Error", "Failed", "Invalid"],
}})

default _path := "status.phase"

_path := "status.state" if {
	input.kind in {"StorageClusterPeer", "StorageConsumer"}
}
