# METADATA
# title: CertificateRequest
# description: >-
#   Ready must be True. A request that failed or was denied is never tried again. One that its Certificate no longer
#   waits for, or that a newer one has replaced, does not fail the run, nor do its Order and Challenges.
# related_resources:
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/apis/certmanager/v1/types_certificaterequest.go
#   - ref: https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificaterequests/vault/vault.go
# custom:
#   project: cert-manager
#   kinds:
#     cert-manager.io: [CertificateRequest]
#     certmanager.k8s.io: [CertificateRequest]
#   context: [Certificate.cert-manager.io, ClusterIssuer.cert-manager.io, Issuer.cert-manager.io]
package certmanager.request

import data.certmanager.issuance
import data.lib.absence
import data.lib.edge
import data.lib.finding
import data.lib.standard

findings contains _bounded(f) if {
	some f in standard.judge({
		"ready": ["Ready"],
		"bad": ["Denied", "InvalidRequest"],
		"waiting": ["Pending"],
		"terminal": ["Denied", "Failed", "InvalidRequest"],
	})
}

edges contains edge.blocks(issuance.issuer)

requires contains absence.requirement(issuance.issuer, condition.get("Ready").message, "spec.issuerRef")

polarity := {"Denied": "negative", "InvalidRequest": "negative"}

superseded := {"label": "past certificate request"} if {
	certificate := snapshot.owner(input)
	certificate.kind == "Certificate"
	_done_with(certificate)
} else := {"label": "replaced certificate request"} if {
	not condition.is("Ready", "True")
	some sibling in _siblings
	_newer(sibling)
}

# Pending also covers an error that the issuer tries again for ever, such as a login that Vault refuses.
_bounded(f) := finding.stuck_after(f, "10m") if {
	f.reason == "Pending"
	regex.match(`^(Failed|Required secret|Referenced secret) `, f.message)
} else := f

_done_with(certificate) if {
	_revision > 0
	_revision <= other.number(certificate, "status.revision", 0)
}

# The Certificate was edited after this request was made.
_done_with(certificate) if other.condition(certificate, "Ready").stale

_done_with(certificate) if {
	issuing := other.condition(certificate, "Issuing")
	issuing.status == "False"
	issuing.stale
}

_done_with(certificate) if {
	wanted := other.text(certificate, "spec.issuerRef.name")
	wanted != ""
	wanted != issuance.issuer.name
}

# The Certificate has begun another attempt, which deletes the request that failed.
_done_with(certificate) if {
	issuing := other.condition(certificate, "Issuing")
	issuing.status == "True"
	snapshot.time(issuing.since) > snapshot.time(field.text("status.failureTime"))
}

_done_with(certificate) if {
	other.condition(certificate, "Ready").status == "True"
	not other.condition(certificate, "Issuing")
}

# Found by the owner's name, since the dump may lack the Certificate itself.
_siblings := snapshot.list({
	"group": input.group,
	"kind": input.kind,
	"namespace": input.namespace,
	"where": {"metadata.ownerReferences.*.name": field.text("metadata.ownerReferences.0.name")},
}) if {
	field.text("metadata.ownerReferences.0.kind") == "Certificate"
}

_newer(sibling) if {
	created := snapshot.time(other.text(sibling, "metadata.creationTimestamp"))
	created > snapshot.time(field.text("metadata.creationTimestamp"))
}

_newer(sibling) if {
	_revision > 0
	other.number(sibling, issuance.revision_path, 0) > _revision
}

_revision := field.number(issuance.revision_path, 0)
