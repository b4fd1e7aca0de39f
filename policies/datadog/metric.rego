# METADATA
# title: Datadog external metric
# description: >-
#   The query must be valid and have no error. A metric that no autoscaler uses is not queried, and does not fail the
#   run.
# related_resources:
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/api/datadoghq/v1alpha1/datadogmetric_types.go
# custom:
#   project: Datadog operator
#   kinds:
#     datadoghq.com: [DatadogMetric]
package datadog.metric

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Valid"]}, _error)

superseded := {"label": "unused metric"} if condition.is("Active", "False")

# An error also makes Valid False, and says why.
_error contains finding.cause(finding.when("Error", "True", "Degraded"))
