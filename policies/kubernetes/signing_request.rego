# METADATA
# title: CertificateSigningRequest
# description: >-
#   Healthy once a certificate is issued. Denied and Failed are final. A kubelet's request is Degraded once its node has
#   asked in vain for ten minutes, and does not fail the run once the kubelet has made another or no longer asks.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/api/certificates/v1/types.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/client-go/util/certificate/certificate_manager.go
# custom:
#   project: Kubernetes
#   kinds:
#     certificates.k8s.io: [CertificateSigningRequest]
#   reasons:
#     AwaitingApproval:
#       meaning: >-
#         Nobody has approved the request. Kubernetes never approves a kubelet's serving certificate itself, and
#         without one there are no logs, exec or metrics on that node.
#       next: Check who asks, and then run `kubectl certificate approve`. For kubelets, run an approver.
#     AwaitingSigner:
#       meaning: The request is approved, and no controller has signed it.
#       next: Check spec.signerName, and that the controller for that signer runs.
package kubernetes.signing_request

import data.kubernetes.common
import data.lib.finding
import data.lib.schedule

findings := common.settle(_refusals) if {
	_refusals != set()
} else := common.settle({finding.healthy("Issued", "a certificate was issued")}) if {
	field.text("status.certificate") != ""
} else := common.settle({common.bounded(finding.since(finding.progressing("AwaitingSigner", message), since))}) if {
	since := condition.get("Approved").since
	message := $"approved, and not signed by {finding.first_text([_signer, "its signer"])}"
} else := common.settle({common.bounded(finding.since(finding.progressing("AwaitingApproval", message), _first))}) if {
	_is_from_kubelet
	message := $"nobody has approved the request of {_user} for a {_signer} certificate"
} else := common.settle({finding.since(_undecided, _created)})

superseded := {"label": "replaced certificate request"} if {
	_is_from_node
	max(_times(_siblings)) > snapshot.time(_created)
} else := {"label": "replaced certificate request"} if {
	_is_from_kubelet
	some issued in _issued
	snapshot.time(other.text(issued, "metadata.creationTimestamp")) > snapshot.time(_created)
	_subject(issued) == _subject(snapshot.get(input))
} else := {"label": "abandoned certificate request"} if {
	# A kubelet asks anew every quarter of an hour. An issued request is removed after an hour, a pending one after a day.
	_is_from_kubelet
	snapshot.age(_created) > 7200
}

polarity := {"Denied": "negative"}

# In v1beta1 these conditions have no status.
_refusals contains finding.terminal(finding.from("Degraded", c)) if {
	some name in ["Denied", "Failed"]
	c := condition.get(name)
	c.status in {"True", ""}
}

_created := field.text("metadata.creationTimestamp")

_undecided := finding.progressing("AwaitingApproval", "neither approved nor denied")

_signer := field.text("spec.signerName")

_user := field.text("spec.username")

_is_from_kubelet if _signer in {"kubernetes.io/kubelet-serving", "kubernetes.io/kube-apiserver-client-kubelet"}

_is_from_node if {
	_is_from_kubelet
	startswith(_user, "system:node:")
}

# A kubelet that asks in vain makes a hundred requests in a day, and far more if it keeps restarting.
_query := {
	"group": input.group, "kind": input.kind, "newest": true, "limit": 100,
	"where": {"spec.username": _user, "spec.signerName": _signer},
}

_siblings := snapshot.list(_query)

_issued := snapshot.list(object.union(_query, {"has": "status.certificate"}))

_times(requests) := {snapshot.time(other.text(request, "metadata.creationTimestamp")) | some request in requests}

# When the node began to ask in vain: its first request since the last that was issued.
_first := schedule.timestamp(min(asked)) if {
	_is_from_node
	served := max({0} | {at | some at in _times(_issued); at < snapshot.time(_created)})
	asked := {at | some at in _times(_siblings); at > served}
	asked != set()
} else := _created

# Nodes that join share one user, so only the request itself tells them apart.
_subject(request) := crypto.x509.parse_certificate_request(pem).Subject.CommonName if {
	pem := other.text(request, "spec.request")
	startswith(pem, base64.encode("-----BEGIN CERTIFICATE REQUEST"))
}
