# METADATA
# title: ACME Order and Challenge
# description: The state must be valid. Invalid, expired and errored are final.
# related_resources:
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/apis/acme/v1/types.go
# custom:
#   project: cert-manager
#   kinds:
#     acme.cert-manager.io: [Challenge, Order]
#     certmanager.k8s.io: [Challenge, Order]
#   context: [ClusterIssuer.cert-manager.io, Issuer.cert-manager.io]
package certmanager.acme

import data.certmanager.issuance
import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": "status.state",
		"message": "status.reason",
		"healthy": ["valid"],
		"progressing": ["pending", "processing", "ready"],
		"terminal": ["errored", "expired", "invalid"],
	}},
	_not_started,
)

edges contains edge.blocks(issuance.issuer)

_not_started contains finding.at(finding.progressing("NotStarted", message), "status.reason") if {
	field.text("status.state") == ""
	message := field.text("status.reason")
	message != ""
}
