# METADATA
# title: PgBouncer pooler
# description: The phase decides. Operators that write none are judged by the count of instances.
# related_resources:
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/api/v1/pooler_types.go
# custom:
#   project: CloudNativePG
#   kinds:
#     postgresql.cnpg.io: [Pooler]
#   context: [Cluster.postgresql.cnpg.io]
package cloudnativepg.pooler

import data.cloudnativepg.common
import data.lib.absence
import data.lib.counts
import data.lib.phases
import data.lib.standard

findings := standard.judge_with({"paused": "spec.pgbouncer.paused"}, common.invalid | _state)

edges := common.cluster_edges

requires contains absence.requirement(common.cluster, field.text("status.phaseReason"), "spec.cluster.name")

_state contains phases.judge({
	"field": "status.phase",
	"message": "status.phaseReason",
	"healthy": ["active"],
	"suspended": ["paused"],
	"progressing": ["inactive"],
	"degraded": ["failed"],
}) if {
	field.has("status.phase")
}

_state contains counts.judge("Deployed", "Scaling", _instances) if {
	not field.has("status.phase")
	field.map("status") != {}
}

_instances := counts.at("status.instances", field.number("spec.instances", 1), "instances")
