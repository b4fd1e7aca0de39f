# METADATA
# title: SecretStore and ClusterSecretStore
# description: Ready must be True, and the provider's error is taken from the Events. Generators are configuration.
# related_resources:
#   - ref: https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/secretstore/common.go
# custom:
#   project: External Secrets
#   kinds:
#     external-secrets.io: [ClusterSecretStore, SecretStore]
#   no_health:
#     generators.external-secrets.io: ["*"]
package externalsecrets.store

import data.lib.events
import data.lib.finding
import data.lib.standard

findings contains _explained(f) if some f in standard.judge({"ready": ["Ready"]})

notes contains finding.note(c) if {
	c := condition.get("Ready")
	c.reason == "ValidationUnknown"
}

_explained(f) := events.explain(f, [f.reason]) if {
	f.status == "Degraded"
} else := f
