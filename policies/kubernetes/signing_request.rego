# METADATA
# title: CertificateSigningRequest
# description: Healthy once a certificate is issued. Denied and Failed are final.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/api/certificates/v1/types.go
# custom:
#   project: Kubernetes
#   kinds:
#     certificates.k8s.io: [CertificateSigningRequest]
#   reasons:
#     AwaitingApproval:
#       meaning: Nobody has approved the request. Kubernetes never approves a kubelet's serving certificate itself.
#       next: Check who asks, and then run `kubectl certificate approve`.
package kubernetes.signing_request

import data.kubernetes.common
import data.lib.finding

findings := common.settle(_refusals) if {
	_refusals != set()
} else := common.settle({finding.healthy("Issued", "a certificate was issued")}) if {
	field.text("status.certificate") != ""
} else := common.settle({_waiting("AwaitingSigner", "approved, and not signed yet")}) if {
	condition.get("Approved")
} else := common.settle({_waiting("AwaitingApproval", "neither approved nor denied")})

polarity := {"Denied": "negative"}

# In v1beta1 these conditions have no status.
_refusals contains finding.terminal(finding.from("Degraded", c)) if {
	some name in ["Denied", "Failed"]
	c := condition.get(name)
	c.status in {"True", ""}
}

_waiting(reason, message) := finding.since(finding.progressing(reason, message), _created)

_created := field.text("metadata.creationTimestamp")
