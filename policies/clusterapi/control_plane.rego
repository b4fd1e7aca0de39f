# METADATA
# title: Cluster API control plane
# description: >-
#   Available, or Ready in the old style, must be True, with every replica ready and up to date. Available False is
#   an outage once the control plane has been initialised.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/api/controlplane/kubeadm/v1beta2/kubeadm_control_plane_types.go
#   - ref: https://github.com/rancher/cluster-api-provider-rke2/blob/0888d66e2d464189f322d91aed9a5e10778e8b86/controlplane/api/v1beta2/condition_consts.go
#   - ref: https://github.com/k3s-io/cluster-api-k3s/blob/1e126bbbd3a708fa95666ed2253c6d60cc079dc8/controlplane/api/v1beta2/condition_consts.go
# custom:
#   project: Cluster API
#   kinds:
#     controlplane.cluster.x-k8s.io: [KubeadmControlPlane, RKE2ControlPlane, KThreesControlPlane]
#   context: [Cluster.cluster.x-k8s.io, Machine.cluster.x-k8s.io]
#   reasons:
#     NotAvailable:
#       meaning: etcd has no quorum, or no Machine has all control plane components healthy.
#       next: Read the EtcdClusterHealthy and ControlPlaneComponentsHealthy conditions, then the Machines.
package clusterapi.control_plane

import data.clusterapi.replicas
import data.clusterapi.styles
import data.clusterapi.verdict

findings := verdict.judge(_profile, replicas.judge(_profile))

notes := verdict.remarks(findings)

polarity := verdict.polarity

_base := {"summary": ["Available"], "parts": ["EtcdClusterHealthy", "ControlPlaneComponentsHealthy"]}

_profile := _base if {
	not _initialised
} else := _base if {
	verdict.false_since_before(styles.new.Available, styles.new.Initialized)
	snapshot.age(styles.new.Initialized.since) < 1800
} else := object.union(_base, {"established": true})

_initialised if field.flag("status.initialized")

_initialised if field.flag("status.initialization.controlPlaneInitialized")

_initialised if styles.new.Initialized.status == "True"
