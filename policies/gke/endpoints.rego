# METADATA
# title: GKE endpoint groups and attachments
# description: An endpoint group must be Initialized and in sync. A service attachment must have its URL.
# related_resources:
#   - ref: https://github.com/kubernetes/ingress-gce/blob/acbcf5d66dd9d31297a2a52a2d7d83d4c1a94539/pkg/apis/svcneg/v1beta1/types.go
#   - ref: https://github.com/kubernetes/ingress-gce/blob/acbcf5d66dd9d31297a2a52a2d7d83d4c1a94539/pkg/apis/serviceattachment/v1/types.go
# custom:
#   project: GKE networking
#   kinds:
#     networking.gke.io: [ServiceAttachment, ServiceNetworkEndpointGroup]
package gke.endpoints

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle(_attached) if {
	input.kind == "ServiceAttachment"
} else := standard.judge({"ready": ["Initialized"], "good": ["Synced"], "generation": false})

_attached contains finding.at(finding.healthy("Attached", url), "status.serviceAttachmentURL") if {
	url := field.text("status.serviceAttachmentURL")
	url != ""
}
