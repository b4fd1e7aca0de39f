# METADATA
# title: Certificate
# description: >-
#   Ready must be True, with no issuance under way or failed. A certificate past status.notAfter by the snapshot's clock
#   is Degraded, whatever Ready says.
# related_resources:
#   - ref: https://github.com/cert-manager/cert-manager/blob/master/pkg/apis/certmanager/v1/types_certificate.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/master/internal/controller/certificates/policies/constants.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/master/pkg/controller/certificates/issuing/issuing_controller.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/v0.10.1/pkg/controller/certificates/certificate_request.go
# custom:
#   project: cert-manager
#   kinds:
#     cert-manager.io: [Certificate]
#     certmanager.k8s.io: [Certificate]
#   reasons:
#     Expired:
#       meaning: The certificate in the Secret is no longer valid.
#       next: Run `cmctl status certificate` to see why it was not renewed.
package certmanager.certificate

import data.certmanager.issuance
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"], "busy": ["Issuing"], "waiting": _reissue_reasons}, _failures)

edges contains edge.blocks(issuance.issuer) if _needs_issuer

requires contains object.union(issuance.issuer, {"path": "spec.issuerRef"}) if {
	_needs_issuer
	snapshot.collected({"group": issuance.issuer.group, "kind": issuance.issuer.kind, "namespace": input.namespace})
}

notes contains {"reason": "RenewalOverdue", "message": $"renewal was due at {due}", "path": "status.renewalTime"} if {
	due := field.text("status.renewalTime")
	snapshot.age(due) > 3600
}

polarity := {"Issuing": "neutral"}

# Each of these starts an issuance by itself. The second line is from before the Issuing condition existed.
_reissue_reasons := [
	"DoesNotExist", "MissingData", "Invalid*", "Incorrect*", "Secret*Mismatch", "RequestChanged", "Renewing",
	"NotFound", "InProgress", "Pending", "DoesNotMatch", "TemporaryCertificate",
]

# Issuing is removed on success, and stays False from a failure until the next attempt.
_failures contains _with_impact(finding.cause(finding.from("Degraded", c))) if {
	c := condition.get("Issuing")
	c.status == "False"
	not c.stale
}

_failures contains finding.live(finding.down(finding.since(finding.at(expired, "status.notAfter"), end))) if {
	end := field.text("status.notAfter")
	snapshot.age(end) > 0
	not lifecycle.deleting
	expired := finding.degraded("Expired", $"the certificate expired at {end}")
}

_with_impact(f) := finding.partial(f) if {
	condition.is("Ready", "True")
} else := finding.down(f)

_needs_issuer if not condition.is("Ready", "True")

_needs_issuer if condition.get("Issuing")
