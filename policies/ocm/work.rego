# METADATA
# title: Works, add-ons and agents
# description: >-
#   Each kind must be applied and available by its own conditions. Agents that are starting are Progressing.
# related_resources:
#   - ref: https://github.com/open-cluster-management-io/api/blob/1845fd8032e4637d1fdee587cb1a714fc4ee93cd/work/v1/types.go
#   - ref: https://github.com/open-cluster-management-io/api/blob/1845fd8032e4637d1fdee587cb1a714fc4ee93cd/work/v1alpha1/types_manifestworkreplicaset.go
#   - ref: https://github.com/open-cluster-management-io/api/blob/1845fd8032e4637d1fdee587cb1a714fc4ee93cd/addon/v1alpha1/types_managedclusteraddon.go
#   - ref: https://github.com/open-cluster-management-io/api/blob/1845fd8032e4637d1fdee587cb1a714fc4ee93cd/operator/v1/types_klusterlet.go
#   - ref: https://github.com/open-cluster-management-io/api/blob/1845fd8032e4637d1fdee587cb1a714fc4ee93cd/operator/v1/types_clustermanager.go
# custom:
#   project: Open Cluster Management
#   kinds:
#     addon.open-cluster-management.io: [ManagedClusterAddOn]
#     cluster.open-cluster-management.io: [ManagedClusterSetBinding]
#     operator.open-cluster-management.io: [ClusterManager, Klusterlet]
#     work.open-cluster-management.io: [ManifestWork, ManifestWorkReplicaSet]
package ocm.work

import data.lib.standard

findings := standard.judge(_conventions[input.kind])

_conventions := {
	"ClusterManager": {
		"ready": ["Applied"],
		"bad": ["HubRegistrationDegraded", "HubPlacementDegraded"],
		"busy": ["Progressing"],
		"waiting": ["Unavailable*Pod"],
	},
	"Klusterlet": {
		"ready": ["Applied", "Available"],
		"bad": ["HubConnectionDegraded", "RegistrationDesiredDegraded", "WorkDesiredDegraded"],
		"waiting": ["UnavailablePods", "NoAvailablePods", "*HubKubeConfig*Missing*"],
	},
	"ManagedClusterAddOn": {
		"ready": ["Available"],
		"bad": ["Degraded"],
		"busy": ["Progressing"],
		"waiting": ["WorkNotFound", "WorkNotApplied", "NoProbeResult", "*LeaseNotFound"],
	},
	"ManagedClusterSetBinding": {"ready": ["Bound"]},
	"ManifestWork": {"ready": ["Applied", "Available"], "bad": ["Degraded"], "busy": ["Progressing"]},
	"ManifestWorkReplicaSet": {"ready": ["PlacementVerified", "ManifestworkApplied"], "waiting": ["Processing"]},
}
