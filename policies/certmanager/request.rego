# METADATA
# title: CertificateRequest
# description: >-
#   Ready must be True. A request that failed or was denied is never tried again. One that its Certificate no longer
#   waits for does not gate, nor do its Order and Challenges.
# related_resources:
#   - ref: https://github.com/cert-manager/cert-manager/blob/master/pkg/apis/certmanager/v1/types_certificaterequest.go
# custom:
#   project: cert-manager
#   kinds:
#     cert-manager.io: [CertificateRequest]
#     certmanager.k8s.io: [CertificateRequest]
#   context: [Certificate.cert-manager.io]
package certmanager.request

import data.certmanager.issuance
import data.lib.edge
import data.lib.standard

findings := standard.judge({
	"ready": ["Ready"],
	"bad": ["Denied", "InvalidRequest"],
	"waiting": ["Pending"],
	"terminal": ["Denied", "Failed", "InvalidRequest"],
})

edges contains edge.blocks(issuance.issuer)

polarity := {"Denied": "negative", "InvalidRequest": "negative"}

superseded := {"label": "past certificate request"} if {
	certificate := snapshot.owner(input)
	certificate.kind == "Certificate"
	_done_with(certificate)
}

_done_with(certificate) if {
	revision := field.number(["metadata", "annotations", "cert-manager.io/certificate-revision"], 0)
	revision > 0
	revision <= other.number(certificate, "status.revision", 0)
}

_done_with(certificate) if {
	other.condition(certificate, "Ready").status == "True"
	not other.condition(certificate, "Issuing")
}
