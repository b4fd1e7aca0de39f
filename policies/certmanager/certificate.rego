# METADATA
# title: Certificate
# description: >-
#   Ready must be True, with no issuance under way or failed. A certificate past status.notAfter by the snapshot's clock
#   is Degraded, whatever Ready says. What holds an issuance up is read from its request and its Events.
# related_resources:
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/apis/certmanager/v1/types_certificate.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/internal/controller/certificates/policies/constants.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/issuing/issuing_controller.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/keymanager/keymanager_controller.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/v0.10.1/pkg/controller/certificates/certificate_request.go
# custom:
#   project: cert-manager
#   kinds:
#     cert-manager.io: [Certificate]
#     certmanager.k8s.io: [Certificate]
#   context: [CertificateRequest.cert-manager.io, ClusterIssuer.cert-manager.io, Issuer.cert-manager.io]
#   reasons:
#     Expired:
#       meaning: The certificate in the Secret is no longer valid.
#       next: Run `cmctl status certificate` to see why it was not renewed.
#     IncorrectCertificate:
#       meaning: The Secret was issued for another Certificate. While both name it, only the older one is issued.
#       next: Give each Certificate a secretName of its own.
package certmanager.certificate

import data.certmanager.issuance
import data.lib.edge
import data.lib.events
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"], "busy": ["Issuing"], "waiting": _reissue_reasons}, _own)

edges contains edge.blocks(issuance.issuer) if _needs_issuer

requires contains object.union(issuance.issuer, {"path": "spec.issuerRef"}) if {
	_needs_issuer
	snapshot.collected({"group": issuance.issuer.group, "kind": issuance.issuer.kind, "namespace": input.namespace})
}

notes contains {"reason": "RenewalOverdue", "message": $"renewal was due at {due}", "path": "status.renewalTime"} if {
	due := field.text("status.renewalTime")
	snapshot.age(due) > 3600
}

# A short-lived certificate is always near its end, so one whose renewal is still to come gets no note.
notes contains {"reason": "ExpiresSoon", "message": $"it expires at {_end}", "path": "status.notAfter"} if {
	left := 0 - snapshot.age(_end)
	left >= 0
	left < 14 * 86400
	not _renewal_ahead
}

polarity := {"Issuing": "neutral"}

# Each of these starts an issuance by itself. The second line is from before the Issuing condition existed.
_reissue_reasons := [
	"DoesNotExist", "MissingData", "Invalid*", "Incorrect*", "Secret*Mismatch", "RequestChanged", "Renewing",
	"NotFound", "InProgress", "Pending", "DoesNotMatch", "TemporaryCertificate",
]

# Issuing is removed on success, and stays False from a failure until the next attempt.
_own contains _failure(_issuing) if _issuing.status == "False"

_own contains finding.live(finding.down(finding.since(finding.at(expired, "status.notAfter"), _end))) if {
	snapshot.age(_end) > 0
	not lifecycle.deleting
	expired := finding.degraded("Expired", $"the certificate expired at {_end}")
}

# The loser of two Certificates for one Secret never starts an issuance. Any other does within moments.
_own contains _conflict(c) if {
	c := condition.get("Ready")
	c.reason == "IncorrectCertificate"
	not c.stale
	not condition.get("Issuing")
}

_own contains _failure(object.union(_issuing, {"code": event.reason, "text": event.message})) if {
	_issuing.status == "True"
	event := events.warning(_obstacles, _issuing.since)
}

# Issuing only says why a new certificate is wanted. The request says what it waits for.
_own contains finding.cause(object.union(finding.from("Progressing", _issuing), {"message": ready.message})) if {
	_issuing.status == "True"
	some request in _requests
	ready := other.condition(request, "Ready")
	ready.reason == "Pending"
	ready.message != ""
}

_conflict(c) := _failure(c) if {
	where := {"spec.secretName": field.text("spec.secretName")}
	count(snapshot.list({"group": input.group, "kind": input.kind, "namespace": input.namespace, "where": where})) > 1
} else := finding.cause(finding.stuck_after(finding.from("Progressing", c), "1m"))

# These stop an issuance and appear only as Events. Each counts until the step that it names is done.
_obstacles contains "CannotRegenerateKey" if field.text("status.nextPrivateKeySecretName") == ""

_obstacles contains "RequestFailed" if count(_requests) == 0

_obstacles contains "KeystorePasswordSecretNotFound" if {
	some format in ["jks", "pkcs12"]
	name := field.text($"spec.keystores.{format}.passwordSecretRef.name")
	name != ""
	not snapshot.get({"group": "", "kind": "Secret", "name": name})
}

_requests contains request if {
	some request in snapshot.owned(input)
	request.kind == "CertificateRequest"
	other.text(request, "spec.issuerRef.name") == field.text("spec.issuerRef.name")
	other.number(request, issuance.revision_path, 0) > field.number("status.revision", 0)
}

_failure(c) := finding.partial(finding.cause(finding.from("Degraded", c))) if {
	condition.is("Ready", "True")
} else := finding.down(finding.cause(finding.from("Degraded", c)))

_issuing := c if {
	c := condition.get("Issuing")
	not _outdated(c)
}

# Issuing keeps its generation while an issuance lasts, however often the spec changes meanwhile.
_outdated(c) if {
	c.stale
	c.status != "True"
}

_end := field.text("status.notAfter")

_renewal_ahead if snapshot.age(field.text("status.renewalTime")) < 3600

_needs_issuer if not condition.is("Ready", "True")

_needs_issuer if condition.get("Issuing")
