# METADATA
# title: Cluster API provider resource
# description: >-
#   Ready must be True, in either condition style. A provider that writes no such condition is judged by the ready
#   and provisioned flags of the provider contract. Templates and identities have no health.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/v2.11.1/api/v1beta2/conditions_consts.go
#   - ref: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/d58645318057a06ff0d927256113f28d8bc048bc/api/v1beta1/consts.go
#   - ref: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/c031017be1bd3941c362bd0a9cebc00d189eaf5a/exp/api/v1beta1/conditions_consts.go
#   - ref: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/tree/f8f66b2f1fad5e58f8858d20f25ed6102aaa0bb3/api/govmomi/v1beta2
#   - ref: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/4d97601422fe3c444c20265f39e6ab5c54ad3c6c/api/v1beta2/conditions_consts.go
#   - ref: https://github.com/metal3-io/cluster-api-provider-metal3/blob/7d8895ed74eb2c45c8943bd3ec66171926926fda/api/v1beta2/condition_consts.go
#   - ref: https://github.com/kubernetes-sigs/cluster-api-addon-provider-helm/tree/ea56f0365b9f2e0e45385c22213db4b96b27133a/api/v1alpha1
# custom:
#   project: Cluster API providers
#   kinds:
#     addons.cluster.x-k8s.io: [HelmChartProxy, HelmReleaseProxy]
#     bootstrap.cluster.x-k8s.io: ["*Config", KubeadmConfig, EKSConfig, NodeadmConfig, GKEConfig, RKE2Config,
#       KThreesConfig]
#     controlplane.cluster.x-k8s.io: ["*ControlPlane", ROSAControlPlane]
#     infrastructure.cluster.x-k8s.io: ["*Cluster", "*Machine", "*MachinePool", "*ControlPlane",
#       AWSCluster, AWSMachine, AWSMachinePool, AWSManagedCluster, AWSManagedMachinePool, AWSFargateProfile,
#       ROSACluster, ROSAMachinePool, ROSANetwork, ROSARoleConfig,
#       AzureCluster, AzureMachine, AzureMachinePool, AzureMachinePoolMachine, AzureManagedCluster,
#       AzureManagedControlPlane, AzureManagedMachinePool, AzureASOManagedCluster, AzureASOManagedControlPlane,
#       AzureASOManagedMachinePool,
#       GCPCluster, GCPMachine, GCPMachinePool, GCPManagedCluster, GCPManagedControlPlane, GCPManagedMachinePool,
#       VSphereCluster, VSphereMachine, VSphereVM, VSphereDeploymentZone,
#       OpenStackCluster, OpenStackMachine, OpenStackServer, OpenStackFloatingIPPool,
#       Metal3Cluster, Metal3Machine, Metal3Data,
#       DockerCluster, DockerMachine, DockerMachinePool, DevCluster, DevMachine, DevMachinePool]
#     vmware.infrastructure.cluster.x-k8s.io: [VSphereCluster, VSphereMachine]
#   no_health:
#     bootstrap.cluster.x-k8s.io: ["*Template"]
#     controlplane.cluster.x-k8s.io: ["*Template"]
#     infrastructure.cluster.x-k8s.io: ["*Template", "*Identity", VSphereFailureDomain]
#     vmware.infrastructure.cluster.x-k8s.io: ["*Template", ProviderServiceAccount]
#   context: [Cluster.cluster.x-k8s.io]
#   reasons:
#     NotProvisioned:
#       meaning: The provider has not finished creating this yet.
#       next: Wait. If nothing moves, read the provider's log and this object's Events.
package clusterapi.provider

import future.keywords.not

import data.clusterapi.styles
import data.clusterapi.verdict
import data.lib.finding

findings := verdict.judge(_profile, _own)

notes := verdict.remarks(findings)

polarity := verdict.polarity

_base := {"summary": ["Available", "Ready"], "lenient": true}

_profile := object.union(_base, {"established": true}) if {
	not _busy
	some path in _flags
	field.flag(path)
} else := _base

_flags contains path if {
	some path in [
		"status.ready",
		"status.initialization.provisioned",
		"status.initialization.dataSecretCreated",
		"status.initialization.controlPlaneInitialized",
	]
	field.has(path)
}

_busy if {
	some name, c in styles.new
	styles.activity(name)
	c.status == "True"
}

_own contains _flag_finding(path) if {
	not verdict.summary(_base)
	some path in _flags
}

# Without a summary or a flag, the kind's own conditions are all the evidence there is.
_own contains finding.from("Healthy", c) if {
	input.kind in {"ROSANetwork", "ROSARoleConfig", "OpenStackFloatingIPPool"}
	some c in styles.positive(object.union(styles.old, styles.new))
	c.status == "True"
}

_own contains finding.origin(finding.from(verdict.unmet(c), c)) if {
	not verdict.summary(_base).status == "True"
	some c in styles.positive(styles.new)
	c.status == "False"
	not c.type in _base.summary
}

_own contains finding.from("Degraded", c) if {
	c := verdict.summary(_base)
	c.status == "False"
	verdict.unmet(c) == "Degraded"
}

_flag_finding(path) := finding.vague(finding.at(finding.healthy("Provisioned", $"{path} is true"), path)) if {
	field.flag(path)
} else := finding.vague(finding.at(finding.progressing("NotProvisioned", $"{path} is false"), path))
