# METADATA
# title: NodePool, NodeOverlay and EC2NodeClass
# description: Ready must be True, and the nodes that a pool launches must be able to register.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/karpenter/blob/2266468104f36373ed002241afaee2d3bbc26078/pkg/apis/v1/nodepool_status.go
#   - ref: https://github.com/kubernetes-sigs/karpenter/blob/2266468104f36373ed002241afaee2d3bbc26078/pkg/controllers/nodepool/readiness/controller.go
#   - ref: https://github.com/aws/karpenter-provider-aws/blob/1d927085dd81a9df9301e613f371dac5b4d16bfe/pkg/apis/v1/ec2nodeclass_status.go
# custom:
#   project: Karpenter
#   kinds:
#     karpenter.k8s.aws: [EC2NodeClass]
#     karpenter.sh: [NodeOverlay, NodePool]
package karpenter.provisioning

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({finding.unchecked("NoSignal", "this release of Karpenter writes no conditions")}) if {
	endswith(input.apiVersion, "/v1beta1")
	field.map("status") != {}
	field.list("status.conditions") == []
} else := standard.judge_with({"ready": ["Ready"], "waiting": _summary_waiting}, _parts)

requires contains object.union(_node_class, {"message": c.text, "path": "spec.template.spec.nodeClassRef"}) if {
	c := condition.get("NodeClassReady")
	[c.status, c.reason] == ["False", "NodeClassNotFound"]
	not c.stale
}

edges contains edge.blocks(_node_class)

_node_class := target if {
	target := {key: field.text($"spec.template.spec.nodeClassRef.{key}") | some key in ["kind", "name"]}
	target.kind != ""
	target.name != ""
}

# Ready only lists the conditions that are not True, so their own words come first.
_parts contains finding.cause(f) if {
	some f in standard.observe({
		"good": [
			"AMIsReady", "CapacityReservationsReady", "InstanceProfileReady", "NodeClassReady",
			"PlacementGroupReady", "SecurityGroupsReady", "SubnetsReady", "ValidationSucceeded",
		],
		"waiting": ["DependenciesNotReady", "NodeClassReadinessUnknown"],
	})
}

# Unknown is normal here: the pool has launched nothing since it last changed.
_parts contains finding.partial(finding.from("Degraded", c)) if {
	c := condition.get("NodeRegistrationHealthy")
	c.status == "False"
	not c.stale
}

default _summary_waiting := []

_summary_waiting := ["UnhealthyDependents"] if _parts != set()
