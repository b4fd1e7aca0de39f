# METADATA
# title: Confluent Flink resources
# description: >-
#   The object must have reached Confluent Manager for Apache Flink. An application or statement must also be running
#   or have finished.
# related_resources:
#   - ref: https://github.com/confluentinc/confluent-kubernetes-examples/blob/887857b7943b9cf76790db2c29abe5851e8babb3/flink/sql/README.md
#   - ref: https://github.com/confluentinc/confluent-kubernetes-examples/blob/887857b7943b9cf76790db2c29abe5851e8babb3/flink/mTLS/Readme.md
# custom:
#   project: Confluent for Kubernetes
#   source_note: >-
#     The operator's source is not public. This follows Confluent's examples and published statuses, so the list of
#     states may be incomplete.
#   kinds:
#     platform.confluent.io:
#       - FlinkApplication
#       - FlinkComputePool
#       - FlinkEnvironment
#       - FlinkEnvironmentSecretMapping
#       - FlinkKafkaCatalog
#       - FlinkKafkaDatabase
#       - FlinkSecret
#       - FlinkStatement
package confluent.flink

import data.confluent.common
import data.lib.phases
import data.lib.standard

findings := standard.judge_with({"phase": _sync}, common.paused | _job)

_sync := {
	"field": "status.cfkInternalState",
	"message": "status.cmfSync.errorMessage",
	"healthy": ["CREATED"],
	"progressing": ["*ING"],
	"degraded": ["*FAIL*", "*ERROR*"],
}

_job contains phases.judge({
	"field": {"FlinkApplication": "status.jobStatus.state", "FlinkStatement": "status.phase"}[input.kind],
	"healthy": ["RUNNING", "COMPLETED", "FINISHED"],
	"progressing": ["CREATED", "*ING"],
	"suspended": ["SUSPENDED", "STOPPED", "CANCELED"],
	"degraded": ["FAILING", "FAILED"],
})
