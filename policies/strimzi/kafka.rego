# METADATA
# title: Kafka clusters, topics and users
# description: >-
#   Ready must be True. NotReady is a failure unless the cluster is being created. Warnings are shown and change
#   nothing.
# related_resources:
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaAssemblyOperator.java
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/ReconcilerUtils.java
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaListenersReconciler.java
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/cluster-operator/src/main/java/io/strimzi/operator/cluster/model/metrics/JmxPrometheusExporterModel.java
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/user-operator/src/main/java/io/strimzi/operator/user/model/KafkaUserModel.java
# custom:
#   project: Strimzi
#   context: [StrimziPodSet.core.strimzi.io]
#   kinds:
#     kafka.strimzi.io: [Kafka, KafkaBridge, KafkaConnect, KafkaMirrorMaker, KafkaTopic, KafkaUser]
#   reasons:
#     ReplicasChanging:
#       meaning: Cruise Control is changing the topic's replication factor.
#       next: Wait. If it stays pending, check that Cruise Control is deployed.
package strimzi.kafka

import data.lib.edge
import data.lib.finding
import data.lib.standard
import data.strimzi.common

findings := standard.judge_with(common.convention, common.paused | _own)

notes := common.warnings

requires := common.absent

edges contains edge.explains(common.cluster("Kafka")) if input.kind in {"KafkaTopic", "KafkaUser"}

# Brokers belong to node pools, so no owner reference leads from the cluster to them.
edges contains edge.blocks(pod_set) if {
	input.kind == "Kafka"
	some pod_set in snapshot.list({
		"group": "core.strimzi.io",
		"kind": "StrimziPodSet",
		"namespace": input.namespace,
		"labels": {"strimzi.io/cluster": input.name, "strimzi.io/kind": "Kafka"},
	})
}

_own contains finding.when("Unmanaged", "True", "Suspended")

_own contains finding.at(finding.progressing("ReplicasChanging", message), "status.replicasChange") if {
	state := field.text("status.replicasChange.state")
	state != ""
	message := finding.first_text([field.text("status.replicasChange.message"), $"the change of replicas is {state}"])
}
