# METADATA
# title: Datadog Agent
# description: >-
#   Reconciliation must have no error, and each component must be Running with all its pods ready. Running alone means
#   only that one is.
# related_resources:
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/api/datadoghq/v2alpha1/datadogagent_types.go
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/pkg/condition/condition.go
# custom:
#   project: Datadog operator
#   kinds:
#     datadoghq.com: [DatadogAgent, DatadogAgentInternal]
package datadog.agent

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"bad": _errors}, {finding.at(_component(path), path) | some path in _components})

_errors := ["DatadogAgentReconcileError", "DatadogAgentInternalReconcileError"]

_components contains path if {
	some name in ["agent", "clusterAgent", "clusterChecksRunner", "otelAgentGateway"]
	path := $"status.{name}"
	field.text($"{path}.state") != ""
}

_component(path) := finding.degraded("ComponentFailed", _described(path)) if {
	field.text($"{path}.state") == "Failed"
} else := finding.healthy("Running", _described(path)) if {
	field.text($"{path}.state") == "Running"
	_ready(path) >= _wanted(path)
} else := finding.progressing("ComponentNotReady", _described(path))

# A DaemonSet and a Deployment name their counts differently.
_ready(path) := field.number($"{path}.ready", field.number($"{path}.readyReplicas", 0))

_wanted(path) := field.number($"{path}.desired", field.number($"{path}.replicas", 0))

_described(path) := $"{name} is {field.text($"{path}.state")}, {_ready(path)} of {_wanted(path)} pods ready" if {
	name := trim_prefix(path, "status.")
}
