# METADATA
# title: OpenShift Machine
# description: The phase must be Running. A Failed machine never recovers, and has to be replaced.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/machine/v1beta1/types_machine.go
# custom:
#   project: OpenShift
#   kinds:
#     machine.openshift.io: [Machine]
package openshift.machine

import data.lib.edge
import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.phase",
	"message": "status.errorMessage",
	"healthy": ["Running"],
	"progressing": ["Provisioning", "Provisioned", "Deleting"],
	"terminal": ["Failed"],
}})

edges contains edge.explains({"group": "", "kind": "Node", "name": name}) if {
	name := field.text("status.nodeRef.name")
	name != ""
}
