# METADATA
# title: Config Connector operator settings
# description: status.healthy must be true, and status.errors says why it is not. Paused actuation is Suspended.
# related_resources:
#   - ref: https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/v1.155.1/operator/pkg/apis/core/v1beta1/configconnector_types.go
#   - ref: https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/v1.155.1/operator/pkg/apis/core/v1beta1/modes.go
# custom:
#   project: Config Connector
#   kinds:
#     core.cnrm.cloud.google.com: [ConfigConnector, ConfigConnectorContext]
#     customize.core.cnrm.cloud.google.com: [ControllerResource, NamespacedControllerResource, ControllerReconciler,
#       NamespacedControllerReconciler, MutatingWebhookConfigurationCustomization,
#       ValidatingWebhookConfigurationCustomization]
#   no_health:
#     core.cnrm.cloud.google.com: [ServiceMapping]
package configconnector.operator

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(_found)

_found contains finding.at(finding.healthy("Healthy", "status.healthy is true"), "status.healthy") if {
	field.flag("status.healthy")
}

_found contains finding.at(finding.degraded("Unhealthy", message), "status.healthy") if {
	field.has("status.healthy")
	not field.flag("status.healthy")
	errors := [text | some text in field.list("status.errors"); is_string(text)]
	message := finding.first_text([concat("; ", errors), "status.healthy is false"])
}

# The operator itself carries on while actuation is paused, so its failure is not hidden.
_found contains finding.at(finding.suspended("Paused", "spec.actuationMode is Paused"), "spec.actuationMode") if {
	field.flag("status.healthy")
	field.text("spec.actuationMode") == "Paused"
}
