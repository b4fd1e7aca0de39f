# METADATA
# title: Percona MySQL ClusterSet
# description: Ready must be True, with no switchover or rejoin under way and no error reported.
# related_resources:
#   - ref: https://github.com/percona/percona-server-mysql-operator/blob/9adfefaacaaf1613912a5dedb2a2dc607359e8de/api/v1/perconaservermysqlclusterset_types.go
# custom:
#   project: Percona operators
#   kinds:
#     ps.percona.com: [PerconaServerMySQLClusterSet]
package percona.cluster_set

import data.lib.standard

findings := standard.judge({
	"ready": ["Ready"],
	"bad": ["ErrorReconcile", "ReplicaManagementFailure"],
	"busy": ["SwitchoverInProgress", "RejoinClusterInProgress", "ClusterSetDissolving"],
	"waiting": ["*" | not condition.is("ClusterSetBootstrapped", "True")],
})

polarity := {"ErrorReconcile": "negative", "SwitchoverInProgress": "neutral", "RejoinClusterInProgress": "neutral"}
