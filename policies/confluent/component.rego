# METADATA
# title: Confluent Platform components
# description: >-
#   The phase must be RUNNING and the cluster-ready condition True. A spec that could not be applied leaves the
#   observed generation behind, so that failure outranks a stale one.
# related_resources:
#   - ref: https://github.com/confluentinc/confluent-kubernetes-examples/blob/887857b7943b9cf76790db2c29abe5851e8babb3/scripts/pv-resize.sh
#   - ref: https://github.com/confluentinc/confluent-kubernetes-examples/blob/887857b7943b9cf76790db2c29abe5851e8babb3/kraft/dynamic-quorum/greenfield/mrc/2dc-greenfield-loadbalancer/README.md
# custom:
#   project: Confluent for Kubernetes
#   source_note: >-
#     The operator's source is not public. This follows Confluent's examples and published statuses, so the list of
#     states may be incomplete.
#   kinds:
#     platform.confluent.io:
#       - Connect
#       - ControlCenter
#       - Gateway
#       - Kafka
#       - KafkaRestProxy
#       - KRaftController
#       - KsqlDB
#       - SchemaRegistry
#       - USMAgent
#       - Zookeeper
#   no_health:
#     platform.confluent.io: [CMFRestClass, KafkaRestClass]
package confluent.component

import data.confluent.common
import data.lib.standard

findings := standard.judge_with(object.union(_convention, _evidence), common.paused)

polarity := {"platform.confluent.io/rolling": "neutral", "platform.confluent.io/garbage-collecting": "neutral"}

_convention := {
	"good": ["platform.confluent.io/cluster-ready", "platform.confluent.io/resources-ready"],
	"busy": ["platform.confluent.io/rolling"],
	"waiting": ["*"],
	"failing": ["*Failed"],
	"live": true,
}

default _evidence := {"ready": ["platform.confluent.io/cluster-ready"]}

_evidence := {"phase": _phase} if {
	field.has("status.phase")
}

_phase := {"field": "status.phase", "healthy": ["RUNNING"], "progressing": ["*ING"], "degraded": ["*FAIL*", "*ERROR*"]}
