# METADATA
# title: Cluster API add-ons, IPAM, ClusterClass and ExtensionConfig
# description: >-
#   Each has one condition that must be True: ResourcesApplied, VariablesReady, Discovered, or Ready for an
#   IPAddressClaim, which is also done once it has an address. A ClusterResourceSet that selects no Cluster is idle.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/api/addons/v1beta2/clusterresourceset_types.go
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/api/core/v1beta2/clusterclass_types.go
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/api/ipam/v1beta2/ipaddressclaim_types.go
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/api/runtime/v1beta2/extensionconfig_types.go
# custom:
#   project: Cluster API
#   kinds:
#     cluster.x-k8s.io: [ClusterClass]
#     addons.cluster.x-k8s.io: [ClusterResourceSet]
#     ipam.cluster.x-k8s.io: [IPAddressClaim]
#     runtime.cluster.x-k8s.io: [ExtensionConfig]
#   no_health:
#     addons.cluster.x-k8s.io: [ClusterResourceSetBinding]
#     ipam.cluster.x-k8s.io: [IPAddress]
#   context: [Cluster.cluster.x-k8s.io]
#   reasons:
#     PoolExhausted:
#       meaning: The address pool has no free address.
#       next: Widen the pool or release addresses.
#     NotApplied:
#       meaning: A resource of the set could not be applied to a workload cluster.
#       next: Check the ConfigMaps and Secrets in spec.resources, and the controller's log.
package clusterapi.supporting

import data.clusterapi.styles
import data.clusterapi.verdict
import data.lib.finding

findings := verdict.judge(_profile, _own)

notes := verdict.remarks(findings)

_types := {
	"ClusterClass": ["VariablesReady", "VariablesReconciled"],
	"ClusterResourceSet": ["ResourcesApplied"],
	"IPAddressClaim": ["Ready"],
	"ExtensionConfig": ["Discovered"],
}[input.kind]

_profile := {"summary": _types} if {
	styles.new.Ready.reason == "PoolNotReady"
} else := {"summary": _types, "established": true}

_own contains finding.from("Healthy", c) if {
	some name in _types
	c := styles.old[name]
	c.status == "True"
}

_own contains finding.at(finding.healthy("Allocated", $"it holds IPAddress {name}"), "status.addressRef") if {
	name := field.text("status.addressRef.name")
	name != ""
}

_own contains finding.at(finding.healthy("NoClusterSelected", "it selects no Cluster"), "spec.clusterSelector") if {
	input.kind == "ClusterResourceSet"
	field.has("status.observedGeneration")
	clusters := {"group": "cluster.x-k8s.io", "kind": "Cluster"}
	snapshot.holds(clusters)
	snapshot.list(object.union(clusters, {"selector": field.map("spec.clusterSelector")})) == []
}
