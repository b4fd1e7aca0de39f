# METADATA
# title: Kubernetes kinds without health
# description: These hold configuration or records. An endpoint list or a quota counts through the objects that use it.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/api/discovery/aggregated_v2.json
# custom:
#   project: Kubernetes
#   no_health:
#     core: [
#       Binding, ComponentStatus, ConfigMap, Endpoints, LimitRange, PodTemplate, ResourceQuota, Secret, ServiceAccount]
#     admissionregistration.k8s.io: [
#       MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding, MutatingWebhookConfiguration,
#       ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding, ValidatingWebhookConfiguration]
#     apps: [ControllerRevision]
#     certificates.k8s.io: [ClusterTrustBundle]
#     coordination.k8s.io: [Lease, LeaseCandidate]
#     discovery.k8s.io: [EndpointSlice]
#     extensions: [NetworkPolicy, PodSecurityPolicy]
#     flowcontrol.apiserver.k8s.io: [FlowSchema, PriorityLevelConfiguration]
#     internal.apiserver.k8s.io: [StorageVersion]
#     metrics.k8s.io: [NodeMetrics, PodMetrics]
#     networking.k8s.io: [IPAddress, IngressClass, NetworkPolicy]
#     node.k8s.io: [RuntimeClass]
#     policy: [PodSecurityPolicy]
#     rbac.authorization.k8s.io: [ClusterRole, ClusterRoleBinding, Role, RoleBinding]
#     resource.k8s.io: [DeviceClass, DeviceTaintRule, ResourceClaim, ResourceClaimTemplate, ResourceSlice]
#     scheduling.k8s.io: [PriorityClass]
#     storage.k8s.io: [CSIDriver, CSINode, CSIStorageCapacity, StorageClass, VolumeAttributesClass]
package kubernetes.no_health
