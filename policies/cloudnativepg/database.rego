# METADATA
# title: Databases, roles and logical replication
# description: >-
#   status.applied must be true. The observed generation advances only on success, so a failure outranks a stale one.
#   On a replica cluster nothing is applied until it is promoted.
# related_resources:
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/api/v1/database_types.go
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/api/v1/database_funcs.go
# custom:
#   project: CloudNativePG
#   kinds:
#     postgresql.cnpg.io: [Database, DatabaseRole, Publication, Subscription]
#   context: [Cluster.postgresql.cnpg.io]
#   reasons:
#     ApplyFailed:
#       meaning: PostgreSQL refused the statement, or another object manages the same name.
#       next: Fix what the message names. The operator retries.
package cloudnativepg.database

import data.cloudnativepg.common
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({finding.at(_applied, "status") | _applied})

edges := common.cluster_edges

_message := field.text("status.message")

_applied := finding.healthy("Applied", "applied to the cluster") if {
	field.flag("status.applied")
} else := finding.live(finding.degraded("ApplyFailed", finding.first_text([_message, "status.applied is false"]))) if {
	field.has("status.applied")
} else := finding.suspended("ReplicaCluster", _message) if {
	contains(_message, "become primary")
} else := finding.progressing("Pending", _message) if {
	_message != ""
}
