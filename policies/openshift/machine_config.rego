# METADATA
# title: Machine configuration
# description: A node must be Updated, and the controller's templates rendered.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/machineconfiguration/v1/types.go
#   - ref: https://github.com/openshift/machine-config-operator/blob/0682b148385607bad18e4c3669bb63def877c815/pkg/upgrademonitor/upgrade_monitor.go
# custom:
#   project: OpenShift
#   kinds:
#     machineconfiguration.openshift.io: [ControllerConfig, MachineConfigNode]
package openshift.machine_config

import data.lib.edge
import data.lib.standard

findings := standard.judge({
	"ready": [_ready[input.kind]],
	"bad": ["TemplateControllerFailing", "NodeDegraded", "PinnedImageSetsDegraded"],
	"waiting": ["*"],
	"generation": false,
})

edges contains edge.blocks({"group": "", "kind": "Node", "name": input.name}) if input.kind == "MachineConfigNode"

_ready := {"ControllerConfig": "TemplateControllerCompleted", "MachineConfigNode": "Updated"}
