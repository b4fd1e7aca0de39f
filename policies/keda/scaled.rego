# METADATA
# title: ScaledObject and ScaledJob
# description: >-
#   Ready must be True and Fallback must not be. Some triggers failing is Degraded. Active only tells whether there is
#   work to scale for.
# related_resources:
#   - ref: https://github.com/kedacore/keda/blob/main/apis/keda/v1alpha1/condition_types.go
#   - ref: https://github.com/kedacore/keda/blob/main/controllers/keda/scaledobject_controller.go
#   - ref: https://github.com/kedacore/keda/blob/main/pkg/scaling/executor/scale_scaledobjects.go
#   - ref: https://github.com/kedacore/keda/issues/7914
# custom:
#   project: KEDA
#   kinds:
#     keda.sh: [ScaledJob, ScaledObject]
#   no_health:
#     keda.sh: [ClusterTriggerAuthentication, TriggerAuthentication]
#   reasons:
#     FallbackExists:
#       meaning: A trigger keeps failing, so a fixed replica count is in use.
#       next: See status.health for the trigger, and check its address and credentials.
package keda.scaled

import data.lib.finding
import data.lib.standard

# Before HPAActive existed, v2.20 turned Ready False for the gap in metrics that follows a restart of the pods.
findings := standard.judge_with(
	{"ready": ["Ready"], "bad": ["Fallback"], "waiting": ["HPAMetricsUnavailable"], "failing": ["PartialTriggerError"]},
	_paused,
)

notes contains finding.note_when("HPAActive", "False")

polarity := {"Active": "neutral", "Fallback": "negative"}

# A pause stops the polling of triggers, which freezes their errors, but the spec is still checked.
_paused contains finding.from("Suspended", c) if {
	c := condition.get("Paused")
	c.status == "True"
	not _rejected
}

# Releases without the Paused condition only record the count at which the target is held.
_paused contains finding.at(finding.suspended("Paused", message), "status.pausedReplicaCount") if {
	not condition.get("Paused")
	not _rejected
	field.has(["metadata", "annotations", "autoscaling.keda.sh/paused-replicas"])
	field.has("status.pausedReplicaCount")
	message := $"held at {field.number("status.pausedReplicaCount", 0)} replicas"
}

_rejected if endswith(condition.get("Ready").reason, "CheckFailed")
