# METADATA
# title: Stack configuration and AutoOps policies
# description: The phase decides. A policy that selects nothing has nothing left to do.
# related_resources:
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/apis/stackconfigpolicy/v1alpha1/stackconfigpolicy_types.go
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/apis/autoops/v1alpha1/autoopsagentpolicy_types.go
# custom:
#   project: Elastic Cloud on Kubernetes
#   kinds:
#     autoops.k8s.elastic.co: [AutoOpsAgentPolicy]
#     stackconfigpolicy.k8s.elastic.co: [StackConfigPolicy]
package eck.policy

import data.eck.common
import data.lib.standard

findings := standard.judge_with({"phase": _phase}, common.paused)

_phase := {
	"field": "status.phase",
	"healthy": ["Ready", "NoMonitoredResources"],
	"progressing": ["ApplyingChanges", "MonitoredResourcesNotReady", "AutoOpsAgentsNotReady"],
	"degraded": ["Error", "Conflict"],
	"terminal": ["Invalid"],
}
