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

_behind contains finding.ranked(finding.at(finding.progressing("Updating", message), path), 2) if {
	path := "status.updatedMachineCount"
	total := field.number("status.machineCount", 0)
	updated := field.number(path, total)
	updated < total
	message := $"{updated} of {total} machines updated"
}
