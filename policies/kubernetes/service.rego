# METADATA
# title: Service
# description: >-
#   Needs a ready endpoint, where the dump shows its endpoints or pods, and an address if it is a LoadBalancer.
#   In front of a workload that is scaled to zero it is Suspended.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/endpoint/endpoints_controller.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/cloud-provider/controllers/service/controller.go
#   - ref: https://github.com/metallb/metallb/blob/7938d3f89b8bd808dae2e42d97d6ae7e18e9ed54/controller/service.go
#   - ref: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/pkg/k8s/events.go
#   - ref: https://github.com/cilium/cilium/blob/026740195c43504fcf9e1fd6b8c92754d45c0f5d/operator/pkg/lbipam/lbipam.go
# custom:
#   project: Kubernetes
#   kinds:
#     core: [Service]
#   context: [Pod, EndpointSlice.discovery.k8s.io]
#   reasons:
#     SelectorMatchesNoPod:
#       meaning: No running pod has the labels that the Service selects, so every connection to it fails.
#       next: Compare spec.selector with the labels in the workload's pod template.
#     NoReadyEndpoints:
#       meaning: The Service's pods are not ready, so it has nowhere to send traffic.
#       next: Fix the pods; the Service recovers with them.
#     TargetPortNotFound:
#       meaning: The Service names a target port that none of its pods declares, so every connection to it fails.
#       next: >-
#         Compare targetPort with the names under the containers' ports. Older clusters do not look among init
#         containers, so give a sidecar's port by number.
#     LoadBalancerPending:
#       meaning: No load balancer has given the Service an address yet.
#       next: Read the Service's Events. Without a cloud controller or the like, none ever comes.
#     SyncLoadBalancerFailed:
#       meaning: The cloud refused to create or update the load balancer. An existing one keeps its old settings.
#       next: Do what the message asks for; quotas, subnet tags and permissions are the usual causes.
package kubernetes.service

import data.kubernetes.backends
import data.kubernetes.common
import data.lib.edge
import data.lib.finding

findings := common.settle({f | _live; some f in _observed})

notes contains {"reason": "SelectorMatchesNoPod", "message": _unmatched, "path": "spec.selector"} if {
	_state == "empty"
	_may_be_empty

	# An OpenShift release holds the Services of every platform.
	field.text("metadata.ownerReferences.0.kind") != "ClusterVersion"
}

notes contains {"reason": "TargetPortNotFound", "message": _portless, "path": "spec.ports"} if _may_be_empty

notes contains {"reason": "NoPodInDump", "message": $"{_unmatched} in this dump", "path": "spec.selector"} if {
	_state == "unseen"
	field.map("spec.selector") != {}
	field.text("spec.type") != "ExternalName"
	snapshot.holds({"group": "", "kind": "Pod"})
}

edges contains edge.blocks(pod) if {
	_state != "unseen"
	some pod in _pods
}

edges contains edge.blocks(workload) if {
	_state == "unready"
	_pods == []
	some workload in backends.workloads(snapshot.get(input))
}

_state := backends.state(snapshot.get(input))

default _pods := []

# While some pod serves, the others are not why the load balancer is late.
_pods := backends.pods(snapshot.get(input)) if _state == "unready"

# Most Services never get a status, so other marks of the API server count too.
_live if _state == "serving"

_live if {
	some path in ["status", "metadata.uid", "spec.clusterIP"]
	field.has(path)
}

_awaits_address if {
	field.text("spec.type") == "LoadBalancer"
	field.list("status.loadBalancer.ingress") == []

	# These carry the traffic, and no controller need ever write an address.
	field.list("spec.externalIPs") == []
}

_observed contains _address if _awaits_address

# The address of the last good version stays. One or two failed calls to the cloud are usual.
_observed contains finding.partial(common.from_event("Degraded", common.last(_refusals))) if {
	field.text("spec.type") == "LoadBalancer"
	field.list("status.loadBalancer.ingress") != []
	sum([max([event.count, 1]) | some event in _refusals]) > 2
}

_observed contains finding.down(_at_selector(finding.progressing("NoReadyEndpoints", "no endpoint is ready"))) if {
	_state == "unready"
}

_observed contains finding.down(_at_selector(finding.degraded("SelectorMatchesNoPod", _unmatched))) if {
	_state == "empty"
	not _may_be_empty
}

_observed contains finding.down(finding.at(finding.degraded("TargetPortNotFound", _portless), "spec.ports")) if {
	not _may_be_empty
}

_observed contains _at_selector(finding.suspended("ScaledToZero", "its workload is scaled to zero")) if {
	_state == "idle"
	not _awaits_address
}

_observed contains finding.healthy("Serving", "has ready endpoints") if _state == "serving"

_observed contains finding.healthy("Accepted", "nothing in the dump speaks against it") if _state != "serving"

_at_selector(f) := finding.at(f, "spec.selector")

_refusals := common.warnings(_failures, _successes)

_address := common.from_event("Degraded", common.last(_refusals)) if {
	_refusals != []
} else := common.bounded(object.union(_pending, {"message": c.text, "path": c.path})) if {
	c := condition.get("cilium.io/IPAMRequestSatisfied")
	c.status == "False"
} else := finding.stuck_after(object.union(_pending, {"message": message}), "10m") if {
	# The cloud controller leaves a Service with a class alone, and whoever takes one on says so or holds it.
	class := field.text("spec.loadBalancerClass")
	class != ""
	field.list("metadata.finalizers") == []
	snapshot.events(input) == []
	message := $"no controller has taken on its loadBalancerClass {class}"
} else := _pending

_pending := object.union(finding.progressing("LoadBalancerPending", "the load balancer has no address yet"), {
	"path": "status.loadBalancer",
	"since": field.text("metadata.creationTimestamp"),
})

# The cloud controller's reasons, then MetalLB's and the AWS controller's.
_failures := {
	"SyncLoadBalancerFailed", "CreatingLoadBalancerFailed",
	"AllocationFailed",
	"FailedBuildModel", "FailedDeployModel",
}

_successes := {"EnsuredLoadBalancer", "SyncLoadBalancerSuccessful", "IPAllocated", "SuccessfullyReconciled"}

_portless := $"no pod has a port named {names} that the endpoint controller finds" if {
	_state == "portless"
	names := concat(" or ", backends.port_names(snapshot.get(input)))
}

_unmatched := $"selector {concat(",", pairs)} matches no running pod" if {
	pairs := [$"{key}={value}" | some key, value in field.map("spec.selector")]
}

# Operators keep Services for roles that may be vacant, such as read replicas, and report their own health.
_may_be_empty if field.list("metadata.ownerReferences") != []

# A headless Service is often only a DNS domain or a target for scraping.
_may_be_empty if field.text("spec.clusterIP") == "None"
