# METADATA
# title: ManagedCluster
# description: >-
#   The cluster must have joined and be available. It is Unknown when its agent stops renewing its lease.
# related_resources:
#   - ref: https://github.com/open-cluster-management-io/api/blob/1845fd8032e4637d1fdee587cb1a714fc4ee93cd/cluster/v1/types.go
# custom:
#   project: Open Cluster Management
#   kinds:
#     cluster.open-cluster-management.io: [ManagedCluster]
#   no_health:
#     addon.open-cluster-management.io: [AddOnDeploymentConfig, AddOnTemplate, ClusterManagementAddOn]
#     cluster.open-cluster-management.io: [AddOnPlacementScore, ClusterClaim, ManagedClusterSet, PlacementDecision]
#     work.open-cluster-management.io: [AppliedManifestWork]
package ocm.cluster

import data.lib.standard

findings := standard.judge_with(
	{"ready": ["ManagedClusterConditionAvailable"], "unknown": "Unknown", "generation": false},
	standard.observe({"good": ["HubAcceptedManagedCluster", "ManagedClusterJoined"], "generation": false}),
)
