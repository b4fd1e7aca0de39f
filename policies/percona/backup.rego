# METADATA
# title: Percona backups and restores
# description: >-
#   status.state decides. A run does not fail the run once a later one of its kind has succeeded on the same cluster,
#   nor while it is a scheduled run under way.
# related_resources:
#   - ref: https://github.com/percona/percona-server-mongodb-operator/blob/b15af50030bfc5558813b86b160e87fd304a409c/pkg/apis/psmdb/v1/perconaservermongodbbackup_types.go
#   - ref: https://github.com/percona/percona-server-mongodb-operator/blob/b15af50030bfc5558813b86b160e87fd304a409c/pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
#   - ref: https://github.com/percona/percona-xtradb-cluster-operator/blob/b3b0b10a7c2af9e7f8c61a1810fb51a10a12c631/pkg/apis/pxc/v1/pxc_backup_types.go
#   - ref: https://github.com/percona/percona-xtradb-cluster-operator/blob/b3b0b10a7c2af9e7f8c61a1810fb51a10a12c631/pkg/apis/pxc/v1/pxc_prestore_types.go
#   - ref: https://github.com/percona/percona-server-mysql-operator/blob/9adfefaacaaf1613912a5dedb2a2dc607359e8de/api/v1/perconaservermysqlbackup_types.go
#   - ref: https://github.com/percona/percona-postgresql-operator/blob/adafb34ff17cb2df8b491d725cccdd46c0607d44/pkg/apis/pgv2.percona.com/v2/perconapgbackup_types.go
# custom:
#   project: Percona operators
#   kinds:
#     pgv2.percona.com: [PerconaPGBackup, PerconaPGRestore]
#     ps.percona.com: [PerconaServerMySQLBackup, PerconaServerMySQLRestore]
#     psmdb.percona.com: [PerconaServerMongoDBBackup, PerconaServerMongoDBRestore]
#     pxc.percona.com: [PerconaXtraDBClusterBackup, PerconaXtraDBClusterRestore]
package percona.backup

import data.lib.runs
import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.state",
	"message": _message,
	"healthy": [_success],
	# The operator suspends a backup while its cluster is not ready, and resumes it by itself.
	"progressing": [
		"waiting", "requested", "starting", "running", "restoring", "suspended",
		"* Cluster", "* recovering",
	],
	"terminal": ["failed", "error", "rejected"],
}})

superseded := {"label": "earlier run"} if {
	field.text("status.state") != _success
	some path in ["spec.clusterName", "spec.pxcCluster", "spec.pgCluster"]
	field.has(path)
	runs.later({"where": {path: field.text(path), "status.state": _success}}) != []
} else := {"label": "scheduled backup under way", "unless_failed": true} if {
	_scheduled
}

default _message := "status.error"

_message := [path | some path in ["status.stateDescription", "status.comments"]; field.has(path)][0]

default _success := "Succeeded"

_success := "ready" if {
	input.group == "psmdb.percona.com"
}

_scheduled if {
	some label in ["percona.com/backup-ancestor", "ancestor"]
	field.has(["metadata", "labels", label])
}

# The PostgreSQL operator sets no label, but generates the names of its own backups.
_scheduled if {
	input.kind == "PerconaPGBackup"
	field.has("metadata.generateName")
}
