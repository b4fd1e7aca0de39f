# METADATA
# title: Confluent topics, schemas, connectors, links and role bindings
# description: The state must say that it was created. A connector must also be running, with every task ready.
# related_resources:
#   - ref: https://github.com/confluentinc/confluent-kubernetes-examples/blob/887857b7943b9cf76790db2c29abe5851e8babb3/connector/http-sink-connector/README.md
#   - ref: https://github.com/confluentinc/confluent-kubernetes-examples/blob/887857b7943b9cf76790db2c29abe5851e8babb3/hybrid/ccloud-schema/README.md
#   - ref: https://github.com/confluentinc/confluent-kubernetes-examples/blob/887857b7943b9cf76790db2c29abe5851e8babb3/hybrid/clusterlink-bidirectional/kraft/basic/validate.sh
# custom:
#   project: Confluent for Kubernetes
#   source_note: >-
#     The operator's source is not public. This follows Confluent's examples and published statuses, so the list of
#     states may be incomplete.
#   kinds:
#     platform.confluent.io:
#       - ClusterLink
#       - ConfluentRolebinding
#       - Connector
#       - KafkaTopic
#       - Schema
#       - SchemaExporter
#       - SchemaImporter
package confluent.application

import data.confluent.common
import data.lib.finding
import data.lib.phases
import data.lib.standard

findings := standard.judge_with(_convention, common.paused | _connector)

_convention := {"good": ["platform.confluent.io/app-ready"], "waiting": ["*"], "failing": ["*Failed"], "phase": {
	"field": _state,
	"message": _message,
	"healthy": ["CREATED", "SUCCEEDED"],
	"progressing": ["*ING"],
	"degraded": ["ERROR", "FAILED"],
}}

default _state := "status.appState"

_state := "status.state" if {
	field.has("status.state")
}

_message := array.concat(c.path, ["message"]) if {
	c := condition.get("platform.confluent.io/app-ready")
} else := _state

_connector contains phases.judge({
	"field": "status.connectorState",
	"healthy": ["RUNNING"],
	"progressing": ["UNASSIGNED", "RESTARTING"],
	"suspended": ["PAUSED", "STOPPED"],
	"degraded": ["FAILED"],
}) if {
	field.has("status.connectorState")
}

_connector contains finding.at(finding.degraded("TaskFailed", $"failed tasks: {failed}"), path) if {
	path := "status.failedTasksCount"
	failed := field.number(path, 0)
	failed > 0
}

_connector contains finding.at(finding.progressing("TasksNotReady", message), "status.tasksReady") if {
	[ready, total] := split(field.text("status.tasksReady"), "/")
	ready != total
	message := $"{ready} of {total} tasks ready"
}
