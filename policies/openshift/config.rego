# METADATA
# title: OpenShift configuration
# description: Settings and records. The operator that acts on them reports their effect.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/config/v1/register.go
# custom:
#   project: OpenShift
#   no_health:
#     apiserver.openshift.io: [APIRequestCount]
#     authorization.openshift.io: [RoleBindingRestriction]
#     build.openshift.io: [BuildConfig]
#     config.openshift.io:
#       [APIServer, Authentication, Build, Console, DNS, FeatureGate, Image, ImageContentPolicy, ImageDigestMirrorSet,
#        ImageTagMirrorSet, Infrastructure, Ingress, Network, Node, OAuth, OperatorHub, Project, Proxy, Scheduler]
#     console.openshift.io:
#       [ConsoleCLIDownload, ConsoleExternalLogLink, ConsoleLink, ConsoleNotification, ConsolePlugin,
#        ConsoleQuickStart, ConsoleSample, ConsoleYAMLSample]
#     machineconfiguration.openshift.io: [MachineConfig]
#     network.openshift.io: [ClusterNetwork, EgressNetworkPolicy, HostSubnet, NetNamespace]
#     oauth.openshift.io: [OAuthClient]
#     operator.openshift.io: [ImageContentSourcePolicy]
#     quota.openshift.io: [ClusterResourceQuota]
#     security.internal.openshift.io: [RangeAllocation]
#     security.openshift.io: [SecurityContextConstraints]
#     template.openshift.io: [Template]
package openshift.config
