# METADATA
# title: RayService
# description: Ready must be True, with no upgrade under way and no Serve application failing.
# related_resources:
#   - ref: https://github.com/ray-project/kuberay/blob/feeaf72facab4881ba2b179248bb67315634e229/ray-operator/apis/ray/v1/rayservice_types.go
# custom:
#   project: KubeRay
#   kinds:
#     ray.io: [RayService]
package kuberay.service

import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	object.union(_summary, {
		"busy": ["UpgradeInProgress", "RollbackInProgress", "Suspending"],
		"waiting": ["*"],
		"terminal": ["InitializingTimeout", "ValidationFailed"],
		"generation": false,
	}),
	_own,
)

_own contains finding.when("Suspended", "True", "Suspended")

_own contains finding.at(finding.degraded("ApplicationFailed", $"{name}: {message}"), path) if {
	some cluster in ["activeServiceStatus", "pendingServiceStatus"]
	some name, _ in field.map(["status", cluster, "applicationStatuses"])
	path := ["status", cluster, "applicationStatuses", name]
	state := field.text(array.concat(path, ["status"]))
	state in {"DEPLOY_FAILED", "UNHEALTHY"}
	message := finding.first_text([field.text(array.concat(path, ["message"])), state])
}

default _summary := {"phase": {
	"field": "status.serviceStatus",
	"healthy": ["Running"],
	"progressing": ["Wait*", "Restarting", "Preparing*"],
	"degraded": ["Failed*"],
}}

_summary := {"ready": ["Ready"]} if {
	condition.get("Ready")
}
