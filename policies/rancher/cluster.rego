# METADATA
# title: Rancher Cluster
# description: >-
#   Ready must be True. Each other condition names a step that is True once it is done, so Pending and Waiting are True
#   on a working cluster.
# related_resources:
#   - ref: https://github.com/rancher/rancher/blob/98818170477f8b4e9e866bc38c575ae0abf31490/pkg/apis/management.cattle.io/v3/cluster_types.go
# custom:
#   project: Rancher and Harvester
#   kinds:
#     management.cattle.io: [Cluster]
#   no_health:
#     management.cattle.io: [AuthConfig, Feature, KontainerDriver, NodeDriver, Setting]
package rancher.cluster

import data.lib.standard

findings := standard.judge({
	"ready": ["Ready"],
	"good": ["Pending", "Provisioned", "Waiting", "Updated", "Upgraded", "NoDiskPressure", "NoMemoryPressure"],
	"generation": false,
})
