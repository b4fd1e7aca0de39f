# METADATA
# title: ACME Order and Challenge
# description: >-
#   The state must be valid. Invalid, expired and errored are final. It stays pending however often an attempt fails, so
#   a challenge has ten minutes to be presented and an hour to pass its self-check.
# related_resources:
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/apis/acme/v1/types.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/acmechallenges/sync.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/acmeorders/sync.go
# custom:
#   project: cert-manager
#   kinds:
#     acme.cert-manager.io: [Challenge, Order]
#     certmanager.k8s.io: [Challenge, Order]
#   context: [ClusterIssuer.cert-manager.io, Issuer.cert-manager.io]
#   reasons:
#     NoSolver:
#       meaning: None of the issuer's solvers fits a name in the order, so no challenge is made for it.
#       next: Check the selectors of the solvers. A wildcard name needs a dns01 solver.
package certmanager.acme

import data.certmanager.issuance
import data.lib.edge
import data.lib.events
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({_held}) if {
	field.text("status.state") in {"", "pending"}
	_held
} else := standard.judge({"phase": {
	"field": "status.state",
	"message": "status.reason",
	"healthy": ["valid"],
	"progressing": ["pending", "processing", "ready"],
	"terminal": ["errored", "expired", "invalid"],
}})

edges contains edge.blocks(issuance.issuer)

# The status redacts the errors of cloud providers, and the Event does not.
_held := finding.at(finding.degraded("NoSolver", event.message), "status.state") if {
	event := events.standing(["Solver"])
} else := _waiting(_reason, "1h") if {
	regex.match(`^Waiting for \S+ challenge propagation`, _reason)
} else := _waiting(event.message, "10m") if {
	_not_presented
	event := events.warning(["PresentError"], "")
} else := _waiting(_reason, "10m") if {
	_not_presented
} else := finding.at(finding.progressing("NotStarted", _reason), "status.reason") if {
	field.text("status.state") == ""
	_reason != ""
}

_not_presented if {
	field.flag("status.processing")
	not field.flag("status.presented")
	_reason != ""
}

_waiting(message, limit) := {
	"status": "Progressing",
	"reason": finding.first_text([field.text("status.state"), "NotStarted"]),
	"message": message,
	"path": "status.reason",
	"since": finding.first_text([field.text("status.presentedAt"), field.text("metadata.creationTimestamp")]),
	"stuck_after": limit,
}

_reason := field.text("status.reason")
