# METADATA
# title: MachineConfigPool
# description: Every machine must be updated. A pause explains a pending update, but not a degraded pool.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/master/machineconfiguration/v1/types.go
# custom:
#   project: OpenShift
#   kinds:
#     machineconfiguration.openshift.io: [MachineConfigPool]
package openshift.machine_config_pool

import data.lib.counts
import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{
		"ready": ["Updated"],
		"bad": ["Degraded", "NodeDegraded", "RenderDegraded", "ImageBuildDegraded", "PinnedImageSetsDegraded"],
		"busy": ["Updating"],
		"waiting": ["*"],
		"paused": "spec.paused",
		"live": true,
	},
	_behind,
)

_behind contains finding.cause(counts.short("Updating", updated)) if {
	field.has("status.updatedMachineCount")
	updated := counts.at("status.updatedMachineCount", field.number("status.machineCount", 0), "machines updated")
}
