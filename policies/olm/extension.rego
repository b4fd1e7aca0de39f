# METADATA
# title: ClusterExtension and ClusterCatalog
# description: >-
#   An extension must be Installed and a catalog Serving. Progressing is True at rest too: its reason tells a rollout
#   from a retried error, and False means that the controller has given up.
# related_resources:
#   - ref: https://github.com/operator-framework/operator-controller/blob/7ad0c09fa4da9dddda5488c3ca691a7c12e61d76/api/v1/common_types.go
#   - ref: https://github.com/operator-framework/operator-controller/blob/0b37f7585fd44e159744f115fc7c62a82a480849/api/v1/clustercatalog_types.go
#   - ref: https://github.com/operator-framework/operator-controller/blob/81be2e9e4da0a9c23a2a30c35bb3cffe324d31c0/internal/operator-controller/controllers/common_controller.go
# custom:
#   project: Operator Lifecycle Manager
#   kinds:
#     olm.operatorframework.io: [ClusterCatalog, ClusterExtension]
package olm.extension

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"ready": [_ready[input.kind]], "waiting": ["Absent", "Unavailable"]}, _own)

_ready := {"ClusterCatalog": "Serving", "ClusterExtension": "Installed"}

_own contains finding.at(finding.suspended("Unavailable", "it is set not to serve"), "spec.availabilityMode") if {
	field.text("spec.availabilityMode") == "Unavailable"
}

_own contains finding.cause(_progress(condition.get("Progressing")))

_progress(c) := lifecycle.behind(c.observedGeneration, c.path) if {
	c.stale
} else := finding.terminal(finding.from("Degraded", c)) if {
	c.status == "False"
} else := finding.from("Degraded", c) if {
	c.reason == "Retrying"
} else := finding.from("Progressing", c) if {
	c.reason != "Succeeded"
}
