# METADATA
# title: Kyverno Policy and ClusterPolicy
# description: >-
#   Ready must be True. False means that the admission webhook does not cover the policy yet, which is Progressing for 5
#   minutes. Reports describe other objects, and have no health of their own.
# related_resources:
#   - ref: https://github.com/kyverno/kyverno/blob/111e07bbecc66abfde36ab99969af22d7a961003/api/kyverno/v1/policy_status.go
#   - ref: https://github.com/kyverno/kyverno/blob/111e07bbecc66abfde36ab99969af22d7a961003/pkg/controllers/webhook/controller.go
# custom:
#   project: Kyverno
#   kinds:
#     kyverno.io: [ClusterPolicy, Policy]
#   no_health:
#     kyverno.io:
#       - AdmissionReport
#       - BackgroundScanReport
#       - CleanupPolicy
#       - ClusterAdmissionReport
#       - ClusterBackgroundScanReport
#       - ClusterCleanupPolicy
#       - PolicyException
#     reports.kyverno.io: [ClusterEphemeralReport, EphemeralReport]
#     wgpolicyk8s.io: [ClusterPolicyReport, PolicyReport]
package kyverno.policy

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({finding.stuck_after(finding.from("Progressing", condition.get("Ready")), "5m")}) if {
	condition.is("Ready", "False")
} else := lifecycle.settle({finding.at(finding.healthy("Ready", "status.ready is true"), "status.ready")}) if {
	# Early releases have only this flag.
	not condition.get("Ready")
	field.flag("status.ready")
} else := standard.judge({"ready": ["Ready"]})
