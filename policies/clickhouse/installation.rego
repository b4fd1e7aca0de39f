# METADATA
# title: ClickHouse and Keeper installations
# description: >-
#   The last reconciliation must have completed with no failed host. A stopped or suspended installation is Suspended.
# related_resources:
#   - ref: https://github.com/Altinity/clickhouse-operator/blob/50e8d0490678185f290336acbdfbf9534d60367d/pkg/apis/clickhouse.altinity.com/v1/type_status.go
#   - ref: https://github.com/Altinity/clickhouse-operator/blob/50e8d0490678185f290336acbdfbf9534d60367d/pkg/apis/clickhouse-keeper.altinity.com/v1/type_status.go
# custom:
#   project: Altinity ClickHouse operator
#   kinds:
#     clickhouse-keeper.altinity.com: [ClickHouseKeeperInstallation]
#     clickhouse.altinity.com: [ClickHouseInstallation]
#   no_health:
#     clickhouse.altinity.com: [ClickHouseInstallationTemplate, ClickHouseOperatorConfiguration]
package clickhouse.installation

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"phase": _phase}, _own)

_phase := {
	"field": "status.status",
	"message": _message,
	"healthy": ["Completed"],
	"progressing": ["InProgress", "Terminating"],
	"degraded": ["Aborted", "*Fail*", "*Error*"],
}

default _message := "status.status"

# The last error is kept after a reconciliation that succeeds.
_message := "status.error" if {
	field.text("status.status") == "Aborted"
}

_own contains finding.at(finding.suspended(reason, $"{path} is set"), path) if {
	some path, reason in {"spec.stop": "Stopped", "spec.suspend": "Suspended"}
	lower(field.text(path)) in {"1", "true", "yes", "on", "enable", "enabled"}
}

_own contains finding.at(finding.degraded("HostsFailed", $"failed hosts: {failed}"), "status.hostsFailed") if {
	field.text("status.status") == "Completed"
	failed := field.number("status.hostsFailed", 0)
	failed > 0
}
