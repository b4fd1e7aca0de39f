# METADATA
# title: KServe inference
# description: >-
#   Ready must be True and the model loaded. Ready is False during bring-up too, so the reason decides. The observed
#   generation is copied from a child object, and is not used.
# related_resources:
#   - ref: https://github.com/kserve/kserve/blob/aaac4e294dae2c7b1aa1886447793f3aa1c30912/pkg/apis/serving/v1beta1/inference_service_status.go
#   - ref: https://github.com/kserve/kserve/blob/aaac4e294dae2c7b1aa1886447793f3aa1c30912/pkg/controller/v1alpha1/inferencegraph/raw_ig.go
# custom:
#   project: KServe
#   kinds:
#     serving.kserve.io: [InferenceGraph, InferenceService, LLMInferenceService, TrainedModel]
#   no_health:
#     serving.kserve.io:
#       [ClusterServingRuntime, ClusterStorageContainer, LLMInferenceServiceConfig, LocalModelNodeGroup,
#        ServingRuntime]
package kserve.inference

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle_unversioned({finding.from("Suspended", condition.get("Stopped"))}) if {
	condition.is("Stopped", "True")
} else := lifecycle.settle_unversioned({finding.from("Suspended", condition.get("Ready"))}) if {
	condition.get("Ready").reason == "Stopped"
} else := standard.judge_with(_convention, _model)

_convention := {
	"ready": ["Ready"],
	"good": [
		"PredictorReady", "PredictorConfigurationReady", "TransformerReady", "TransformerConfigurationReady",
		"ExplainerReady", "ExplainerConfigurationReady",
	],
	"waiting": ["", "*MinimumReplicasUnavailable", "*ingress not created", "*NotReady", "Waiting*", "Progressing"],
	"generation": false,
}

_transition := "status.modelStatus.transitionStatus"

_model contains finding.cause(finding.at(finding.degraded(reason, message), _transition)) if {
	state := field.text(_transition)
	state in {"BlockedByFailedLoad", "InvalidSpec"}
	reason := finding.first_text([field.text("status.modelStatus.lastFailureInfo.reason"), state])
	message := finding.first_text([field.text("status.modelStatus.lastFailureInfo.message"), $"the model is {state}"])
}

_model contains finding.at(finding.progressing("InProgress", "the model is not loaded yet"), _transition) if {
	field.text(_transition) == "InProgress"
	not _at_zero
}

# With no pod there is nothing to load the model into.
_at_zero if {
	field.number("spec.predictor.minReplicas", 1) == 0
	field.number("status.modelStatus.copies.totalCopies", 0) == 0
}
