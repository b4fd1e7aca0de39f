# METADATA
# title: Kafka node pool
# description: >-
#   A pool has no Ready condition. It is settled once it has a node ID for every replica, and its pod set reports on
#   the pods.
# related_resources:
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaPool.java
# custom:
#   project: Strimzi
#   kinds:
#     kafka.strimzi.io: [KafkaNodePool]
#   reasons:
#     Scaling:
#       meaning: The pool does not have the number of nodes that its spec asks for.
#       next: A scale-down is held back while the brokers still have partitions. Move them first.
package strimzi.node_pool

import data.lib.finding
import data.lib.lifecycle
import data.strimzi.common

findings := lifecycle.settle(_nodes)

notes := common.warnings

_nodes contains finding.at(_compared(count(field.list("status.nodeIds"))), "status") if {
	some key in ["nodeIds", "observedGeneration"]
	field.has(["status", key])
}

_compared(nodes) := finding.healthy("NodesAssigned", $"{nodes} nodes") if {
	nodes == field.number("spec.replicas", nodes)
} else := finding.progressing("Scaling", $"{nodes} nodes, {field.number("spec.replicas", 0)} wanted")
