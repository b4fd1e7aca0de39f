# METADATA
# title: NMState
# description: Available must be True. A policy that selects no node does nothing, and is Suspended.
# related_resources:
#   - ref: https://github.com/nmstate/kubernetes-nmstate/blob/c97527555ffa917ddd89a89d35f4e4b8e33e048e/pkg/policyconditions/conditions.go
#   - ref: https://github.com/nmstate/kubernetes-nmstate/blob/c97527555ffa917ddd89a89d35f4e4b8e33e048e/api/shared/nodenetworkconfigurationenactment_types.go
#   - ref: https://github.com/nmstate/kubernetes-nmstate/blob/c97527555ffa917ddd89a89d35f4e4b8e33e048e/api/shared/nmstate_types.go
# custom:
#   project: NMState
#   kinds:
#     nmstate.io: [NMState, NodeNetworkConfigurationEnactment, NodeNetworkConfigurationPolicy]
#   no_health:
#     nmstate.io: [NodeNetworkState]
package nmstate.network

import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{
		"ready": ["Available"],
		"bad": ["Degraded", "Failing", "Aborted"],
		"busy": ["Progressing", "Pending"],
		"waiting": ["*", "Retrying"],
	},
	_ignored,
)

# Older releases have no Ignored condition, and give the reason on the others.
_ignored contains finding.from("Suspended", c) if {
	some c in condition.all("status.conditions")
	c.reason == "NoMatchingNode"
	c.status == "True"
}

_ignored contains finding.from("Suspended", c) if {
	not condition.get("Ignored")
	c := condition.get("Available")
	c.reason == "NoMatchingNode"
}
