# METADATA
# title: KafkaRebalance
# description: >-
#   The state is the type of the one True condition. A proposal that waits for approval is Suspended, and a template
#   is never run.
# related_resources:
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/api/src/main/java/io/strimzi/api/kafka/model/rebalance/KafkaRebalanceState.java
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaRebalanceAssemblyOperator.java
# custom:
#   project: Strimzi
#   kinds:
#     kafka.strimzi.io: [KafkaRebalance]
package strimzi.rebalance

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.strimzi.common

findings := {finding.unchecked("Template", "a template for automatic rebalances")} if {
	_annotation("rebalance-template") == "true"
} else := lifecycle.settle(common.paused | _state)

notes := common.warnings

requires := common.absent

edges contains edge.explains(common.cluster("Kafka"))

_state contains finding.from(status, c) if {
	some name, status in {
		"New": "Progressing",
		"PendingProposal": "Progressing",
		"ProposalReady": _proposal,
		"Rebalancing": "Progressing",
		"Stopped": "Suspended",
		"NotReady": "Degraded",
		"Ready": "Healthy",
	}
	c := condition.get(name)
	c.status == "True"
}

default _proposal := "Suspended"

_proposal := "Progressing" if _annotation("rebalance-auto-approval") == "true"

_proposal := "Progressing" if _annotation("rebalance") in {"approve", "refresh"}

_annotation(name) := field.text(["metadata", "annotations", $"strimzi.io/{name}"])
