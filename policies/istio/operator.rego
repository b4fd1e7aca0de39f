# METADATA
# title: IstioOperator
# description: >-
#   The overall status must be HEALTHY, as a word or as its number. The record that istioctl leaves of an installation
#   is never reconciled, and has no health.
# related_resources:
#   - ref: https://github.com/istio/api/blob/1.22.0/operator/v1alpha1/operator.proto
#   - ref: https://github.com/istio/istio/blob/1.22.0/operator/pkg/controller/istiocontrolplane/istiocontrolplane_controller.go
# custom:
#   project: Istio
#   kinds:
#     install.istio.io: [IstioOperator]
package istio.operator

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({finding.unchecked("NotReconciled", "the operator is told to ignore it")}) if {
	field.flag(["metadata", "annotations", "install.istio.io/ignoreReconcile"])
} else := standard.judge_with({"phase": _phase}, _components)

_phase := {
	"field": "status.status",
	"message": "status.message",
	"healthy": ["HEALTHY", "3"],
	"progressing": ["NONE", "0", "UPDATING", "1", "RECONCILING", "2"],
	"degraded": ["ERROR", "4", "ACTION_REQUIRED", "5"],
}

_components contains finding.headline(finding.at(finding.degraded("ComponentError", message), path)) if {
	some name, _ in field.map("status.componentStatus")
	path := ["status", "componentStatus", name, "status"]
	field.text(path) in {"ERROR", "4"}
	detail := field.text(["status", "componentStatus", name, "error"])
	message := $"{name}: {finding.first_text([detail, "status is ERROR"])}"
}
