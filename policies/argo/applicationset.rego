# METADATA
# title: Argo CD ApplicationSet
# description: Its Applications must be generated and up to date, and a progressive sync must be over.
# related_resources:
#   - ref: https://github.com/argoproj/argo-cd/blob/master/pkg/apis/application/v1alpha1/applicationset_types.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [ApplicationSet]
package argo.applicationset

import data.lib.standard

findings := standard.judge({
	"ready": ["ResourcesUpToDate"],
	"good": ["ParametersGenerated"],
	"bad": ["ErrorOccurred"],
	"busy": ["RolloutProgressing"],
})

polarity := {"ErrorOccurred": "negative"}
