# METADATA
# title: Argo CD ApplicationSet
# description: Its Applications must be generated and up to date, and a progressive sync must be valid and over.
# related_resources:
#   - ref: https://github.com/argoproj/argo-cd/blob/37ee0097cf851bc2dd7665fc081bbce61a7e836e/pkg/apis/application/v1alpha1/applicationset_types.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [ApplicationSet]
package argo.applicationset

import data.lib.standard

findings := standard.judge({
	"ready": ["ResourcesUpToDate"],
	"good": ["ParametersGenerated"],
	"bad": ["ErrorOccurred", "InvalidRolloutConfig"],
	"busy": ["RolloutProgressing"],
})

polarity := {"ErrorOccurred": "negative", "InvalidRolloutConfig": "negative"}
