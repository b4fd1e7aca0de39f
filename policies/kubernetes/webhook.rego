# METADATA
# title: Admission webhook
# description: >-
#   Degraded if a webhook that fails closed cannot be called: its Service is gone or has no endpoint, or Events show
#   that calls keep failing. A webhook that fails open gets a note.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/api/admissionregistration/v1/types.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/apiserver/pkg/admission/plugin/webhook/validating/dispatcher.go
# custom:
#   project: Kubernetes
#   checks:
#     admissionregistration.k8s.io: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]
#   context: [Service, EndpointSlice.discovery.k8s.io, Pod, Event]
#   reasons:
#     WebhookServiceAbsent:
#       meaning: The webhook's Service is gone, so the API server refuses every request that the webhook matches.
#       next: Install the webhook's server again, or delete this configuration if an uninstall left it behind.
#     WebhookNotServing:
#       meaning: No pod answers for the webhook, so the API server refuses every request that it matches.
#       next: Fix or scale up its pods. If it refuses its own pods, set failurePolicy to Ignore until they run.
#     WebhookPortNotFound:
#       meaning: The API server calls a port that the webhook's Service does not have.
#       next: Make clientConfig.service.port one of the Service's ports.
#     WebhookCertificateInvalid:
#       meaning: The API server does not trust the webhook's certificate, and refuses every request that it matches.
#       next: Renew the certificate, restart the webhook's pods, and check that caBundle holds its issuer.
#     WebhookUnreachable:
#       meaning: Calls to the webhook keep failing, so the API server refuses the requests that it matches.
#       next: Read the webhook's log, and check firewalls and network policies between the control plane and its pods.
package kubernetes.webhook

import data.kubernetes.callbacks
import data.lib.edge

findings contains object.union(hook.outage, {"message": message, "path": hook.path}) if {
	some hook in _broken
	hook.closed
	message := $"webhook {hook.name} refuses all that it matches: {hook.outage.message}"
}

notes contains {"reason": hook.outage.reason, "message": message, "path": hook.path} if {
	some hook in _broken
	not hook.closed
	message := $"webhook {hook.name} is skipped, since it fails open: {hook.outage.message}"
}

requires contains object.union(callbacks.service(hook.path), {"path": hook.path}) if {
	some hook in _broken
	hook.closed
	hook.outage.reason == "WebhookServiceAbsent"
}

edges contains edge.blocks(callbacks.service(hook.path)) if {
	some hook in _broken
	hook.closed
}

_broken contains {"name": name, "path": path, "closed": _policy(i) == "Fail", "outage": outage} if {
	some i, _ in field.list("webhooks")
	_is_called(i)
	name := field.text($"webhooks.{i}.name")
	path := $"webhooks.{i}.clientConfig"
	outage := callbacks.outage(path, callbacks.failure("failed calling webhook", $`webhook "{name}"`))
}

_policy(i) := written if {
	written := field.text($"webhooks.{i}.failurePolicy")
	written != ""
} else := "Ignore" if {
	endswith(input.apiVersion, "v1beta1")
} else := "Fail"

# Installers park a webhook by taking its rules away, or with a label that nothing has.
_is_called(i) if {
	field.list($"webhooks.{i}.rules") != []
	not "never-match" in {value |
		some selector in ["namespaceSelector", "objectSelector"]
		some value in field.map($"webhooks.{i}.{selector}.matchLabels")
	}
}
