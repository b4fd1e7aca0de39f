# METADATA
# title: Issuer and ClusterIssuer
# description: >-
#   Ready must be True for the current generation. A CA issuer whose Secret a Certificate is about to write is
#   Progressing.
# related_resources:
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/apis/certmanager/v1/types_issuer.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/issuer/ca/setup.go
# custom:
#   project: cert-manager
#   kinds:
#     cert-manager.io: [ClusterIssuer, Issuer]
#     certmanager.k8s.io: [ClusterIssuer, Issuer]
#   context: [Certificate.cert-manager.io]
package certmanager.issuer

import data.lib.absence
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({finding.stuck_after(finding.from("Progressing", _ready), "10m")}) if {
	count(_roots) > 0
} else := standard.judge({"ready": ["Ready"]})

edges contains edge.blocks(root) if some root in _roots

# A ClusterIssuer's Secret is in a namespace that only the controller's flags name.
_roots contains root if {
	_ready.status == "False"
	not _ready.stale
	name := field.text("spec.ca.secretName")
	absence.said({"kind": "Secret", "name": name}, _ready.message)
	some root in snapshot.list({
		"group": input.group,
		"kind": "Certificate",
		"namespace": finding.first_text([input.namespace, "*"]),
		"where": {"spec.secretName": name},
	})
}

_ready := condition.get("Ready")
