# METADATA
# title: APIService
# description: Healthy when Available. It is Progressing for ten minutes otherwise, as its server starts.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/kube-aggregator/pkg/controllers/status/remote/remote_available_controller.go
# custom:
#   project: Kubernetes
#   kinds:
#     apiregistration.k8s.io: [APIService]
#   reasons:
#     MissingEndpoints:
#       meaning: The Service behind this API has no ready pod. Discovery and namespace deletion suffer cluster-wide.
#       next: Fix those pods, or delete the APIService if its server was uninstalled.
#     FailedDiscoveryCheck:
#       meaning: The API server cannot reach the pods behind this API.
#       next: Check network policies and firewall rules from the control plane to the pods' port.
package kubernetes.apiservice

import data.kubernetes.common
import data.lib.edge
import data.lib.finding

findings := common.settle({_judged(c) | c := condition.get("Available")})

requires contains _service if condition.get("Available").reason == "ServiceNotFound"

edges contains edge.blocks(_service)

_service := {
	"group": "", "kind": "Service",
	"namespace": field.text("spec.service.namespace"), "name": field.text("spec.service.name"),
}

_judged(c) := finding.from("Healthy", c) if {
	c.status == "True"
} else := finding.down(common.bounded(finding.from("Progressing", c)))
