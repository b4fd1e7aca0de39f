# METADATA
# title: CiliumEndpoint and CiliumNode
# description: An endpoint must be ready. A node reports only when the operator cannot give it addresses.
# related_resources:
#   - ref: https://github.com/cilium/cilium/blob/154b87031ee6e7ba912f0adf6ac4da99446c9f2d/pkg/k8s/apis/cilium.io/v2/types.go
# custom:
#   project: Cilium
#   kinds:
#     cilium.io: [CiliumEndpoint, CiliumNode]
package cilium.agent

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({_node}) if {
	input.kind == "CiliumNode"
} else := standard.judge({"phase": {
	"field": "status.state",
	"healthy": ["ready", "waiting-to-regenerate", "regenerating"],
	"progressing": ["creating", "waiting-for-identity", "not-ready", "restoring", "disconnecting", "disconnected"],
	"degraded": ["invalid"],
}})

_node := finding.at(finding.degraded("IPAMError", field.text(path)), path) if {
	path := "status.ipam.operator-status.error"
	field.text(path) != ""
} else := finding.unchecked("NoHealth", "the operator reports no error")
