# METADATA
# title: Datadog profiles, autoscalers and the CSI driver
# description: >-
#   The kind's own summary conditions must be True, and no error reported. An autoscaler that is not active, and does
#   not say that it failed, is Progressing.
# related_resources:
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/api/datadoghq/common/datadogpodautoscaler_types.go
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/api/datadoghq/v1alpha1/datadogagentprofile_types.go
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/api/datadoghq/v1alpha1/datadoginstrumentation_types.go
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/internal/controller/datadogcsidriver/controller.go
# custom:
#   project: Datadog operator
#   kinds:
#     datadoghq.com:
#       - DatadogAgentProfile
#       - DatadogCSIDriver
#       - DatadogInstrumentation
#       - DatadogPodAutoscaler
#       - DatadogPodAutoscalerClusterProfile
package datadog.conditions

import data.lib.standard

findings := standard.judge(_conventions[input.kind])

_conventions := {
	"DatadogAgentProfile": {"ready": ["Valid", "Applied"], "bad": ["DatadogAgentInternalReconcileError"]},
	"DatadogCSIDriver": {"ready": ["Ready"]},
	"DatadogInstrumentation": {"ready": _handlers},
	"DatadogPodAutoscaler": {"ready": ["Active"], "bad": ["Error"], "waiting": ["*"]},
	"DatadogPodAutoscalerClusterProfile": {"ready": ["Valid"]},
}

_handlers contains name if {
	some name, _ in condition.all("status.conditions")
	endswith(name, "Ready")
}
