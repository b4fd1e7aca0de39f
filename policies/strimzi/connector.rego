# METADATA
# title: Kafka connectors and MirrorMaker 2
# description: Ready says only that the operator reconciled, so the state of each connector and task is read too.
# related_resources:
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/AbstractConnectOperator.java
# custom:
#   project: Strimzi
#   context: [KafkaConnect.kafka.strimzi.io]
#   kinds:
#     kafka.strimzi.io: [KafkaConnector, KafkaMirrorMaker2]
#   reasons:
#     TaskFailed:
#       meaning: A task threw an exception and has stopped.
#       next: Fix the cause in its trace, then restart it with the strimzi.io/restart-task annotation.
#     ConnectorFailed:
#       meaning: The connector threw an exception and has stopped.
#       next: Fix the cause in its trace, then restart it with the strimzi.io/restart annotation.
package strimzi.connector

import data.lib.edge
import data.lib.finding
import data.lib.standard
import data.strimzi.common

findings := standard.judge_with(common.convention, ((common.paused | _working) | _stopped))

notes := common.warnings

requires := common.absent

edges contains edge.blocks(common.cluster("KafkaConnect")) if input.kind == "KafkaConnector"

_connectors contains "status.connectorStatus" if field.has("status.connectorStatus")

_connectors contains $"status.connectors.{i}" if some i, _ in field.list("status.connectors")

_parts contains {"noun": "Connector", "name": field.text($"{path}.name"), "path": $"{path}.connector"} if {
	some path in _connectors
}

_parts contains {"noun": "Task", "name": field.text($"{task}.id"), "path": task} if {
	some path in _connectors
	some i, _ in field.list($"{path}.tasks")
	task := $"{path}.tasks.{i}"
}

_working contains finding.cause(finding.at(finding.degraded($"{part.noun}Failed", message), part.path)) if {
	some part in _parts
	field.text($"{part.path}.state") == "FAILED"
	cause := split(field.text($"{part.path}.trace"), "\n")[0]
	message := trim_suffix($"{lower(part.noun)} {part.name} is FAILED: {cause}", ": ")
}

_working contains finding.at(finding.progressing($"{part.noun}Starting", message), part.path) if {
	some part in _parts
	state := field.text($"{part.path}.state")
	state in {"UNASSIGNED", "RESTARTING"}
	message := $"{lower(part.noun)} {part.name} is {state}"
}

# The operator resumes a connector whose spec asks for that.
_working contains finding.at(finding.progressing("ConnectorResuming", $"it should run, and is {state}"), path) if {
	field.text("spec.state") == "running"
	path := "status.connectorStatus.connector.state"
	state := field.text(path)
	state in {"PAUSED", "STOPPED"}
}

# One paused connector of a MirrorMaker does not speak for the others.
_stopped contains finding.suspended("ConnectorStopped", $"the connector is {concat(", ", states)}") if {
	states := {field.text($"{path}.connector.state") | some path in _connectors}
	states != set()
	states - {"PAUSED", "STOPPED"} == set()
	not condition.is("NotReady", "True")
	count(_working) == 0
}
