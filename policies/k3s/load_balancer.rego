# METADATA
# title: ServiceLB
# description: >-
#   k3s serves a LoadBalancer Service with a DaemonSet in another namespace, and gives the Service the addresses of the
#   nodes on which those pods are ready.
# related_resources:
#   - ref: https://github.com/k3s-io/k3s/blob/5ec454f50e7a45113ddae05e68728ec622b0331f/pkg/cloudprovider/servicelb.go
# custom:
#   project: k3s
#   checks:
#     core: [Service]
package k3s.load_balancer

import data.lib.edge

edges contains edge.blocks(balancer) if {
	field.text("spec.type") == "LoadBalancer"
	field.list("status.loadBalancer.ingress") == []
	some balancer in _balancers
}

_balancers := daemonsets if {
	daemonsets := _labelled("apps", "DaemonSet")
	daemonsets != []
} else := _labelled("", "Pod")

_labelled(group, kind) := snapshot.list({"group": group, "kind": kind, "namespace": "*", "labels": {
	"svccontroller.k3s.cattle.io/svcname": input.name,
	"svccontroller.k3s.cattle.io/svcnamespace": input.namespace,
}})
