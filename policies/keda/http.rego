# METADATA
# title: KEDA HTTP add-on
# description: Ready must be True. Older releases append to the list of conditions, so the last entry counts.
# related_resources:
#   - ref: https://github.com/kedacore/http-add-on/blob/v0.15.0/operator/apis/http/v1alpha1/condition_types.go
#   - ref: https://github.com/kedacore/http-add-on/blob/v0.15.0/operator/apis/http/v1beta1/condition_types.go
# custom:
#   project: KEDA
#   kinds:
#     http.keda.sh: [HTTPScaledObject, InterceptorRoute]
package keda.http

import data.lib.standard

findings := standard.judge({"ready": ["Ready"], "waiting": ["PendingCreation"]})
