# METADATA
# title: OperatorGroup
# description: Its conditions name faults. Without one, it is Healthy once OLM has resolved its namespaces.
# related_resources:
#   - ref: https://github.com/operator-framework/api/blob/v0.47.1/pkg/operators/v1/operatorgroup_types.go
# custom:
#   project: Operator Lifecycle Manager
#   kinds:
#     operators.coreos.com: [OperatorGroup]
package olm.operator_group

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"bad": ["MultipleOperatorGroup", "OperatorGroupServiceAccount"]}, _resolved)

_resolved contains finding.healthy("Resolved", "its target namespaces are resolved") if {
	field.text("status.lastUpdated") != ""
}
