# METADATA
# title: RabbitMQ queues, exchanges, users and policies
# description: >-
#   Ready must be True. Every failure has the same reason, so one counts as a wait while the cluster in the dump has
#   no endpoint. The observed generation advances only on success.
# related_resources:
#   - ref: https://github.com/rabbitmq/messaging-topology-operator/blob/e736e2df95cd2fd8027f793dfce9020f5de86c1a/api/v1beta1/conditions.go
#   - ref: https://github.com/rabbitmq/messaging-topology-operator/blob/e736e2df95cd2fd8027f793dfce9020f5de86c1a/internal/controller/topology_controller.go
#   - ref: https://github.com/rabbitmq/messaging-topology-operator/blob/e736e2df95cd2fd8027f793dfce9020f5de86c1a/internal/controller/utils.go
# custom:
#   project: RabbitMQ
#   context: [RabbitmqCluster.rabbitmq.com]
#   kinds:
#     rabbitmq.com:
#       - Binding
#       - Exchange
#       - Federation
#       - OperatorPolicy
#       - Permission
#       - Policy
#       - Queue
#       - SchemaReplication
#       - Shovel
#       - SuperStream
#       - TopicPermission
#       - User
#       - Vhost
package rabbitmq.topology

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"], "waiting": _waiting, "live": _live}, _stopped)

# The operator only logs that the cluster does not exist, and leaves the status as it was.
requires contains object.union(_reference, {"path": "spec.rabbitmqClusterReference"}) if {
	_reference.name != ""
	not field.has("metadata.deletionTimestamp")
	snapshot.collected(_reference)
}

edges contains edge.blocks(_cluster)

_cluster := snapshot.get(_reference)

_reference := {
	"group": "rabbitmq.com",
	"kind": "RabbitmqCluster",
	"name": field.text("spec.rabbitmqClusterReference.name"),
	"namespace": finding.first_text([field.text("spec.rabbitmqClusterReference.namespace"), input.namespace]),
}

default _waiting := []

_waiting := ["*"] if other.condition(_cluster, "ClusterAvailable").status != "True"

default _live := false

_live if count(_stopped) == 0

_stopped contains finding.from("Suspended", c) if {
	c := condition.get("Ready")
	c.status == "False"
	contains(c.message, "scaled to zero")
}
