# METADATA
# title: Governance policies
# description: >-
#   The policy must be Compliant at its current generation. A root policy that is placed on no cluster gets no
#   compliance, and has nothing to violate.
# related_resources:
#   - ref: https://github.com/open-cluster-management-io/governance-policy-propagator/blob/19b1b7ba0073590eced9c70b8527738ef49eff88/api/v1/policy_types.go
#   - ref: https://github.com/open-cluster-management-io/governance-policy-propagator/blob/19b1b7ba0073590eced9c70b8527738ef49eff88/controllers/common/common_status_update.go
#   - ref: https://github.com/open-cluster-management-io/config-policy-controller/blob/ecf24b4086f374d9a8788557b9c46b29cf1fdfd1/api/v1/configurationpolicy_types.go
#   - ref: https://github.com/open-cluster-management-io/config-policy-controller/blob/ecf24b4086f374d9a8788557b9c46b29cf1fdfd1/api/v1beta1/operatorpolicy_types.go
# custom:
#   project: Open Cluster Management
#   kinds:
#     policy.open-cluster-management.io: [CertificatePolicy, ConfigurationPolicy, OperatorPolicy, Policy, PolicySet]
#   no_health:
#     policy.open-cluster-management.io: [PlacementBinding, PolicyAutomation]
#   source_note: >-
#     CertificatePolicy is judged by the compliance field that these kinds share; its own controller was not read.
package ocm.policy

import data.lib.finding
import data.lib.lifecycle
import data.lib.phases
import data.lib.standard

findings := standard.judge_with({"ready": _ready, "paused": "spec.disabled"}, {_compliance}) if {
	not _stale
} else := lifecycle.settle({_stale})

_stale := lifecycle.stale_at("status.lastEvaluatedGeneration")

# An OperatorPolicy writes this summary last, after the conditions of its parts.
_ready contains "Compliant" if input.kind == "OperatorPolicy"

_compliance := finding.at(finding.healthy("NoClusters", "its placement selects no cluster"), "status.placement") if {
	input.kind == "Policy"
	field.text("status.compliant") == ""
	field.list("status.placement") != []
	field.list("status.status") == []
} else := object.union(_verdict, {"message": concat("; ", sort(_violations))}) if {
	_verdict.status == "Degraded"
	_violations != set()
} else := _verdict

_verdict := phases.judge({
	"field": "status.compliant",
	"message": "status.statusMessage",
	"healthy": ["Compliant"],
	"progressing": ["Pending", "Terminating"],
	"degraded": ["NonCompliant"],
})

_violations contains $"not compliant on {cluster.clustername}" if {
	some cluster in field.list("status.status")
	cluster.compliant == "NonCompliant"
}

_violations contains finding.first_text(texts) if {
	some i, template in field.list("status.details")
	template.compliant == "NonCompliant"
	name := field.text($"status.details.{i}.templateMeta.name")
	texts := [field.text($"status.details.{i}.history.0.message"), $"{name} is not compliant"]
}

# A list in a ConfigurationPolicy, and a map by namespace in a CertificatePolicy.
_violations contains c.message if {
	some detail in field.value("status.compliancyDetails")
	detail.Compliant == "NonCompliant"
	some c in detail.conditions
	is_string(c.message)
}

_violations contains trim_space(detail.message) if {
	some detail in field.value("status.compliancyDetails")
	detail.nonCompliantCertificates > 0
	is_string(detail.message)
}
