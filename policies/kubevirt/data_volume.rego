# METADATA
# title: CDI DataVolume
# description: >-
#   The phase stays in progress while a transfer pod fails and restarts; the Running condition tells. A volume that
#   waits for its first consumer or for an upload does not fail the run.
# related_resources:
#   - ref: https://github.com/kubevirt/containerized-data-importer-api/blob/595620c1d98b6685d938de8c8d9e73f1eb994764/pkg/apis/core/v1beta1/types.go
# custom:
#   project: KubeVirt
#   kinds:
#     cdi.kubevirt.io: [DataVolume]
#   no_health:
#     cdi.kubevirt.io: [CDIConfig, StorageProfile, VolumeCloneSource, VolumeImportSource, VolumeUploadSource]
package kubevirt.data_volume

import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": "status.phase",
		"healthy": ["Succeeded"],
		"progressing": array.concat(_unused, ["Pending", "PVCBound", "*Scheduled", "*InProgress"]),
		"suspended": ["Paused"],
		"degraded": ["Failed"],
	}},
	_own,
)

superseded := {"label": "unused data volume", "unless_failed": true} if field.text("status.phase") in _unused

_own contains finding.from("Degraded", c) if {
	field.text("status.phase") != "Succeeded"
	some name in ["Running", "Bound"]
	c := condition.get(name)
	c.status != "True"
	regex.match(`Err|Failed|BackOff|Lost|OOMKilled`, c.reason)
}

_unused := ["WaitForFirstConsumer", "PendingPopulation", "UploadReady"]
