# METADATA
# title: InstallPlan
# description: >-
#   The phase must be Complete. A plan that waits for approval is Suspended, and one that the Subscriptions of its
#   namespace have moved on from does not fail the run.
# related_resources:
#   - ref: https://github.com/operator-framework/api/blob/v0.47.1/pkg/operators/v1alpha1/installplan_types.go
# custom:
#   project: Operator Lifecycle Manager
#   kinds:
#     operators.coreos.com: [InstallPlan]
#   context: [Subscription.operators.coreos.com]
package olm.install_plan

import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": "status.phase",
		"message": "status.message",
		"healthy": ["Complete"],
		"progressing": ["Planning", "Installing"],
		"suspended": ["RequiresApproval"],
		"terminal": ["Failed"],
	}},
	_cause,
)

superseded := {"label": "earlier install plan"} if {
	current := {other.text(subscription, "status.installPlanRef.name") |
		some subscription in snapshot.list({"group": input.group, "kind": "Subscription", "namespace": input.namespace})
	}
	current - {""} != set()
	not input.name in current
}

_cause contains finding.headline(finding.terminal(finding.from("Degraded", c))) if {
	field.text("status.phase") == "Failed"
	c := condition.get("Installed")
	c.status == "False"
}
