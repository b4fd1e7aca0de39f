# METADATA
# title: ClusterExternalSecret and ClusterPushSecret
# description: Ready must be True, and no namespace may have failed.
# related_resources:
#   - ref: https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/clusterexternalsecret/util.go
# custom:
#   project: External Secrets
#   kinds:
#     external-secrets.io: [ClusterExternalSecret, ClusterPushSecret]
#   context: [ExternalSecret.external-secrets.io]
package externalsecrets.cluster

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"]}, _failures)

_failures contains finding.cause(finding.at(finding.degraded("NamespaceFailed", message), path)) if {
	some index, _ in field.list("status.failedNamespaces")
	path := $"status.failedNamespaces.{index}"
	message := concat(": ", [field.text($"{path}.namespace"), field.text($"{path}.reason")])
}

# Early releases wrote these in place of Ready, and left them in the list after a recovery.
_failures contains finding.from("Degraded", condition.get(name)) if {
	not condition.get("Ready")
	some name in ["NotReady", "PartiallyReady"]
}
