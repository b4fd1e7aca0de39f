# METADATA
# title: RayJob
# description: A job is Progressing until it is Complete. Older releases also call a failed job Complete.
# related_resources:
#   - ref: https://github.com/ray-project/kuberay/blob/feeaf72facab4881ba2b179248bb67315634e229/ray-operator/apis/ray/v1/rayjob_types.go
# custom:
#   project: KubeRay
#   kinds:
#     ray.io: [RayJob]
package kuberay.job

import data.lib.phases
import data.lib.standard

findings := standard.judge_with(
	{"generation": false, "phase": {
		"field": "status.jobDeploymentStatus",
		"message": "status.message",
		"healthy": ["Complete"],
		"progressing": ["Initializing", "Running", "Suspending", "Retrying", "Wait*"],
		"suspended": ["Suspended"],
		"degraded": ["FailedTo*"],
		"terminal": ["Failed", "ValidationFailed"],
	}},
	_own,
)

_own contains phases.judge({"field": "status.jobStatus", "message": "status.message", "terminal": ["FAILED"]}) if {
	field.text("status.jobDeploymentStatus") == "Complete"
	field.text("status.jobStatus") == "FAILED"
}
