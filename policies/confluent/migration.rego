# METADATA
# title: KRaft migration job
# description: The phase decides. In dual write, the job waits for a person to finalize it or roll it back.
# related_resources:
#   - ref: https://github.com/confluentinc/confluent-kubernetes-examples/blob/887857b7943b9cf76790db2c29abe5851e8babb3/migration/KRaftMigration/non-secured-cluster/README.md
# custom:
#   project: Confluent for Kubernetes
#   source_note: >-
#     The operator's source is not public. This follows Confluent's examples and published statuses, so the list of
#     states may be incomplete.
#   kinds:
#     platform.confluent.io: [KRaftMigrationJob]
package confluent.migration

import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.phase",
	"message": "status.subPhase",
	"healthy": ["COMPLETE"],
	"suspended": ["DUAL*WRITE"],
	"degraded": ["*FAIL*", "*ERROR*"],
	"progressing": ["*"],
}})
