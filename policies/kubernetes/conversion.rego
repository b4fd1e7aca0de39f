# METADATA
# title: Conversion webhook
# description: Degraded if a definition has versions to convert between, and the API server cannot call its webhook.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/apiextensions-apiserver/pkg/apiserver/conversion/webhook_converter.go
# custom:
#   project: Kubernetes
#   checks:
#     apiextensions.k8s.io: [CustomResourceDefinition]
#   context: [Service, EndpointSlice.discovery.k8s.io]
#   reasons:
#     ConversionUnavailable:
#       meaning: >-
#         Objects of this kind cannot be read or written in any version but the stored one. That also stalls garbage
#         collection and the deletion of namespaces.
#       next: Fix or reinstall the operator that serves the webhook, or delete the definition if it was left behind.
package kubernetes.conversion

import data.kubernetes.callbacks
import data.lib.edge

findings contains object.union(_outage, {
	"reason": "ConversionUnavailable",
	"message": $"its versions cannot be converted: {_outage.message}",
	"path": _path,
	"impact": "partial",
})

requires contains object.union(callbacks.service(_path), {"path": _path}) if _outage.reason == "WebhookServiceAbsent"

edges contains edge.blocks(callbacks.service(_path)) if _outage

default _path := "spec.conversion.webhook.clientConfig"

_path := "spec.conversion.webhookClientConfig" if field.has("spec.conversion.webhookClientConfig")

_outage := callbacks.outage(_path, _failure) if {
	field.text("spec.conversion.strategy") == "Webhook"
	count(_versions) > 1
}

_failure := callbacks.failure("conversion webhook for", $"conversion webhook for {group}/") if {
	group := field.text("spec.group")
}

_versions contains version.name if {
	some version in field.list("spec.versions")
	version.served == true
}

_versions contains name if some name in field.list("status.storedVersions")
