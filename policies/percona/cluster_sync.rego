# METADATA
# title: Percona ClusterSync for MongoDB
# description: status.state decides. Both a running and a finalized sync are Healthy.
# related_resources:
#   - ref: https://github.com/percona/percona-server-mongodb-operator/blob/b15af50030bfc5558813b86b160e87fd304a409c/pkg/apis/psmdb/v1/perconaservermongodbclustersync_types.go
# custom:
#   project: Percona operators
#   kinds:
#     psmdb.percona.com: [PerconaServerMongoDBClusterSync]
package percona.cluster_sync

import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.state",
	"message": "status.error",
	"healthy": ["running", "finalized"],
	"progressing": ["idle", "finalizing"],
	"suspended": _held,
	"degraded": ["failed"],
}})

default _held := ["paused"]

_held := ["paused", "idle"] if {
	field.text("spec.mode") == "paused"
}
