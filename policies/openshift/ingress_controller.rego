# METADATA
# title: IngressController
# description: >-
#   Available must be True with every router pod available. The operator allows each step a grace period before it
#   sets Degraded, so until then a shortfall is Progressing.
# related_resources:
#   - ref: https://github.com/openshift/cluster-ingress-operator/blob/067c0ebb333e7ac8785a6e0877e2762ac2a65796/pkg/operator/controller/ingress/status.go
# custom:
#   project: OpenShift
#   kinds:
#     operator.openshift.io: [IngressController]
package openshift.ingress_controller

import data.lib.edge
import data.lib.standard

findings := standard.judge_with(
	{
		"ready": ["Available"],
		"good": ["DeploymentReplicasAllAvailable"],
		"bad": ["Degraded"],
		"busy": ["Progressing", "DeploymentRollingOut"],
		"waiting": ["*"],
	},
	standard.observe({"good": ["Admitted"]}),
)

edges contains edge.blocks({
	"group": "apps",
	"kind": "Deployment",
	"namespace": "openshift-ingress",
	"name": $"router-{input.name}",
})
