# METADATA
# title: Percona database clusters
# description: >-
#   status.state decides. Stopping is the way to a pause or a deletion, not a failure. An error stops the observed
#   generation, so it outranks a stale one.
# related_resources:
#   - ref: https://github.com/percona/percona-server-mongodb-operator/blob/b15af50030bfc5558813b86b160e87fd304a409c/pkg/apis/psmdb/v1/psmdb_types.go
#   - ref: https://github.com/percona/percona-xtradb-cluster-operator/blob/b3b0b10a7c2af9e7f8c61a1810fb51a10a12c631/pkg/apis/pxc/v1/pxc_types.go
#   - ref: https://github.com/percona/percona-xtradb-cluster-operator/blob/b3b0b10a7c2af9e7f8c61a1810fb51a10a12c631/pkg/controller/pxc/status.go
#   - ref: https://github.com/percona/percona-server-mysql-operator/blob/9adfefaacaaf1613912a5dedb2a2dc607359e8de/api/v1/perconaservermysql_types.go
#   - ref: https://github.com/percona/percona-postgresql-operator/blob/adafb34ff17cb2df8b491d725cccdd46c0607d44/pkg/apis/pgv2.percona.com/v2/perconapgcluster_types.go
# custom:
#   project: Percona operators
#   kinds:
#     pgv2.percona.com: [PerconaPGCluster]
#     ps.percona.com: [PerconaServerMySQL]
#     psmdb.percona.com: [PerconaServerMongoDB]
#     pxc.percona.com: [PerconaXtraDBCluster]
package percona.cluster

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"phase": _phase, "live": true}, _unmanaged)

_phase := {
	"field": "status.state",
	"message": _message,
	"healthy": ["ready"],
	"progressing": array.concat(["initializing", "stopping"], _resuming),
	"suspended": ["paused" | _resuming == []],
	"degraded": ["error"],
}

# A pause that the spec has lifted must not pass.
_resuming := ["paused" | _lifted]

_lifted if field.value("spec.pause") == false

_lifted if lifecycle.stale

default _message := "status.message"

# XtraDB Cluster keeps a list of messages, and the MySQL operator only has its conditions.
_message := "status.message.0" if {
	is_array(field.value("status.message"))
} else := array.concat(c.path, ["message"]) if {
	not field.has("status.message")
	field.text("status.state") == "error"
	c := [found | some name in ["error", "Error"]; found := condition.get(name)][0]
}

# For MongoDB, unmanaged means a passive site, which still reports its state.
_unmanaged contains finding.at(finding.suspended("Unmanaged", "spec.unmanaged is set"), "spec.unmanaged") if {
	input.kind == "PerconaPGCluster"
	field.flag("spec.unmanaged")
}
