# METADATA
# title: NodeClaim
# description: >-
#   The node must be launched, registered and initialized. A launch that is being retried after an error is Degraded. A
#   node that Karpenter has chosen to disrupt is Progressing, and does not fail the run, since that is routine.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/karpenter/blob/2266468104f36373ed002241afaee2d3bbc26078/pkg/apis/v1/nodeclaim_status.go
#   - ref: https://github.com/kubernetes-sigs/karpenter/blob/2266468104f36373ed002241afaee2d3bbc26078/pkg/controllers/nodeclaim/lifecycle/launch.go
#   - ref: https://github.com/kubernetes-sigs/karpenter/blob/v0.37.0/pkg/controllers/nodeclaim/lifecycle/initialization.go
# custom:
#   project: Karpenter
#   kinds:
#     karpenter.sh: [NodeClaim]
package karpenter.nodeclaim

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"], "waiting": _waiting}, _own)

edges contains edge.blocks({"group": "", "kind": "Node", "name": name}) if {
	name := field.text("status.nodeName")
	name != ""
}

superseded := {"label": "node being replaced", "unless_failed": true} if condition.is("DisruptionReason", "True")

polarity := {"Consolidatable": "neutral", "DisruptionReason": "neutral", "Drifted": "neutral"}

_steps := ["Launched", "Registered", "Initialized"]

default _waiting := []

# v1 calls a step that is under way Unknown; v1beta1 called it False.
_waiting := ["*Exist", "NodeNot*", "NotLaunched", "ResourceNotRegistered", "UnhealthyDependents"] if {
	endswith(input.apiVersion, "/v1beta1")
}

# A failed launch is Unknown too, with the cloud provider's reason and message.
_own contains finding.from("Degraded", c) if {
	c := condition.get("Launched")
	c.status == "Unknown"
	not c.reason in {"", "AwaitingReconciliation"}
	c.message != ""
}

# Ready only lists the steps that are not True, so the step's own words come first.
_own contains finding.cause(f) if some f in standard.observe({"good": _steps, "waiting": _waiting})

_own contains finding.when("DisruptionReason", "True", "Progressing")
