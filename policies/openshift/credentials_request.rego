# METADATA
# title: CredentialsRequest
# description: >-
#   No failure may be reported. A release holds requests for every cloud, and those for another are ignored. Where
#   credentials are made by hand, the operator provisions none, so an old request that it left alone is Unchecked.
# related_resources:
#   - ref: https://github.com/openshift/cloud-credential-operator/blob/2650c85ee8f5dee0f510e146049016ddb5a7b736/pkg/apis/cloudcredential/v1/types_credentialsrequest.go
# custom:
#   project: OpenShift
#   kinds:
#     cloudcredential.openshift.io: [CredentialsRequest]
package openshift.credentials_request

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({finding.when("Ignored", "True", "Unchecked")}) if {
	condition.is("Ignored", "True")
} else := standard.judge_with(
	{"bad": ["InsufficientCloudCreds", "CredentialsProvisionFailure", "CredentialsDeprovisionFailure"]},
	{_provision},
)

notes contains finding.note_when("MissingTargetNamespace", "True")

_provision := finding.at(finding.healthy("Provisioned", "its Secret is in place"), "status.provisioned") if {
	field.flag("status.provisioned")
} else := finding.unchecked("NotProvisioned", "the operator has left it alone, as it does in manual mode") if {
	snapshot.age(field.text("metadata.creationTimestamp")) >= 600
} else := lifecycle.no_status
