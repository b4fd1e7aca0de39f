# METADATA
# title: Kyverno CEL policies
# description: >-
#   status.conditionStatus must say ready. Waiting for the webhook is Progressing, and lacking permissions is Degraded.
# related_resources:
#   - ref: https://github.com/kyverno/kyverno/blob/111e07bbecc66abfde36ab99969af22d7a961003/pkg/controllers/policystatus/controller.go
# custom:
#   project: Kyverno
#   kinds:
#     policies.kyverno.io:
#       - GeneratingPolicy
#       - ImageValidatingPolicy
#       - MutatingPolicy
#       - ValidatingPolicy
#       - NamespacedGeneratingPolicy
#       - NamespacedImageValidatingPolicy
#       - NamespacedMutatingPolicy
#       - NamespacedValidatingPolicy
#   no_health:
#     policies.kyverno.io: [DeletingPolicy, NamespacedDeletingPolicy, PolicyException]
package kyverno.cel

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(_found)

_found contains finding.at(finding.healthy("Ready", "the policy is ready"), _ready) if field.flag(_ready)

_found contains finding.vague(finding.at(finding.progressing("NotReady", "the policy is not ready"), _ready)) if {
	field.has("status.conditionStatus")
	not field.flag(_ready)
}

_found contains finding.from(status, c) if {
	some name, status in {"WebhookConfigured": "Progressing", "RBACPermissionsGranted": "Degraded"}
	c := condition.all("status.conditionStatus.conditions")[name]
	c.status == "False"
}

_ready := "status.conditionStatus.ready"
