# METADATA
# title: ManagedCertificate
# description: >-
#   The certificate must be Active. A domain that failed validation is a failure while it still provisions.
# related_resources:
#   - ref: https://github.com/GoogleCloudPlatform/gke-managed-certs/blob/master/pkg/config/config.go
# custom:
#   project: GKE networking
#   kinds:
#     networking.gke.io: [ManagedCertificate]
#   no_health:
#     networking.gke.io: [FrontendConfig]
#   reasons:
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
	_domains,
)

_domains contains finding.headline(finding.at(finding.degraded(state, $"{domain} is {state}"), path)) if {
	some i, _ in field.list("status.domainStatus")
	path := $"status.domainStatus.{i}.status"
	state := field.text(path)
	startswith(state, "Failed")
	domain := field.text($"status.domainStatus.{i}.domain")
}
