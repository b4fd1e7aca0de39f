# METADATA
# title: Machine configuration
# description: A node must be Updated, and the controller's templates rendered.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/master/machineconfiguration/v1/types.go
#   - ref: https://github.com/openshift/machine-config-operator/blob/main/pkg/upgrademonitor/upgrade_monitor.go
# custom:
#   project: OpenShift
#   kinds:
#     machineconfiguration.openshift.io: [ControllerConfig, MachineConfigNode]
package openshift.machine_config

import data.lib.standard

findings := standard.judge({
	"ready": [_ready[input.kind]],
	"bad": ["TemplateControllerFailing", "NodeDegraded", "PinnedImageSetsDegraded"],
	"waiting": ["*"],
	"generation": false,
})

_ready := {"ControllerConfig": "TemplateControllerCompleted", "MachineConfigNode": "Updated"}
