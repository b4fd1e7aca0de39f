# METADATA
# title: ManagedCertificate
# description: >-
#   The certificate must be Active. A domain that failed validation is a failure while it still provisions.
# related_resources:
#   - ref: https://github.com/GoogleCloudPlatform/gke-managed-certs/blob/3498c2a06d023eeedd1f8da125beb62a809ea4c8/pkg/config/config.go
# custom:
#   project: GKE networking
#   kinds:
#     networking.gke.io: [ManagedCertificate]
#   no_health:
#     networking.gke.io: [FrontendConfig]
#   reasons:
#     Expired:
#       meaning: The certificate was not renewed in time, and clients refuse it.
#       next: Check that each domain's DNS leads to the load balancer, and that its CAA records allow Google.
#     FailedNotVisible:
#       meaning: The domain does not resolve to the load balancer.
#       next: Point its DNS records at the Ingress's address.
package gke.certificate

import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": "status.certificateStatus",
		"healthy": ["Active"],
		"progressing": ["Provisioning"],
		"degraded": ["ProvisioningFailed", "RenewalFailed"],
		"terminal": ["ProvisioningFailedPermanently"],
	}},
	(_domains | _expired),
)

# Google renews a month ahead.
notes contains {"reason": "ExpiresSoon", "message": $"it expires at {_expiry}", "path": "status.expireTime"} if {
	snapshot.age(_expiry) <= 0
	snapshot.age(_expiry) > -7 * 86400
}

_expiry := field.text("status.expireTime")

_expired contains finding.down(finding.at(finding.degraded("Expired", message), "status.expireTime")) if {
	snapshot.age(_expiry) > 0
	message := $"it expired at {_expiry}"
}

_domains contains finding.headline(finding.at(finding.degraded(state, $"{domain} is {state}"), path)) if {
	some i, _ in field.list("status.domainStatus")
	path := $"status.domainStatus.{i}.status"
	state := field.text(path)
	startswith(state, "Failed")
	domain := field.text($"status.domainStatus.{i}.domain")
}
