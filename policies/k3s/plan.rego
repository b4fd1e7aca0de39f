# METADATA
# title: System upgrade Plan
# description: >-
#   The version must be resolved, and no node may be left to upgrade. A plan that waits for its time window is
#   Progressing, since it goes on by itself.
# related_resources:
#   - ref: https://github.com/rancher/system-upgrade-controller/blob/22a61aecab8e11733c5c89cf1a8728621cd46c55/pkg/upgrade/handle_upgrade.go
#   - ref: https://github.com/rancher/system-upgrade-controller/blob/4c6f24263e2b816fc329134907049c9b92a0eaee/pkg/upgrade/handle_batch.go
# custom:
#   project: k3s
#   kinds:
#     upgrade.cattle.io: [Plan]
package k3s.plan

import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{
		"ready": ["LatestResolved"],
		"good": ["Complete", "Validated"],
		"waiting": ["NotReady", "Resolved", "SyncJob", "Waiting"],
	},
	_nodes,
)

_nodes contains finding.cause(finding.at(finding.progressing("Applying", message), "status.applying")) if {
	names := [name | some name in field.list("status.applying"); is_string(name)]
	names != []
	message := $"upgrading {concat(", ", names)}"
}

_nodes contains finding.cause(finding.from("Progressing", c)) if {
	c := condition.get("Complete")
	c.reason == "Waiting"
}
