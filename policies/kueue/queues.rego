# METADATA
# title: Kueue queues and admission checks
# description: Active must be True, unless a stop policy holds the queue.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/kueue/blob/ff69552e79ad21652c36caa97038382e55625cf7/apis/kueue/v1beta1/clusterqueue_types.go
#   - ref: https://github.com/kubernetes-sigs/kueue/blob/ff69552e79ad21652c36caa97038382e55625cf7/pkg/controller/core/localqueue_controller.go
# custom:
#   project: Kueue
#   context: [ClusterQueue.kueue.x-k8s.io]
#   kinds:
#     kueue.x-k8s.io: [ClusterQueue, LocalQueue, AdmissionCheck, MultiKueueCluster]
#   no_health:
#     kueue.x-k8s.io:
#       - Cohort
#       - MultiKueueConfig
#       - ProvisioningRequestConfig
#       - ResourceFlavor
#       - Topology
#       - WorkloadPriorityClass
package kueue.queues

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Active"], "waiting": ["Terminating"]}, _held)

requires contains {"group": input.group, "kind": "ClusterQueue", "name": name, "namespace": "", "path": path} if {
	c := condition.get("Active")
	c.reason == "ClusterQueueDoesNotExist"
	not c.stale
	_held == set()
	path := "spec.clusterQueue"
	name := field.text(path)
	name != ""
}

edges contains edge.explains(_cluster_queue) if input.kind == "LocalQueue"

_held contains finding.at(finding.suspended("Stopped", $"its stop policy is {policy}"), "spec.stopPolicy") if {
	policy := field.text("spec.stopPolicy")
	startswith(policy, "Hold")
}

_held contains finding.suspended("ClusterQueueStopped", $"the ClusterQueue {_cluster_queue.name} is stopped") if {
	startswith(other.text(_cluster_queue, "spec.stopPolicy"), "Hold")
}

_cluster_queue := snapshot.get({"group": input.group, "kind": "ClusterQueue", "name": field.text("spec.clusterQueue")})
