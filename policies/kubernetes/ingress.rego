# METADATA
# title: Ingress
# description: >-
#   Healthy once its controller has given it an address, unless that controller keeps failing to apply it, or the dump
#   shows that a backend cannot serve.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/api/networking/v1/types.go
#   - ref: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/225f44568848eb25f13e304a5f1cc68c0cd9415d/pkg/k8s/events.go
#   - ref: https://github.com/kubernetes/ingress-gce/blob/acbcf5d66dd9d31297a2a52a2d7d83d4c1a94539/pkg/controller/controller.go
# custom:
#   project: Kubernetes
#   kinds:
#     networking.k8s.io: [Ingress]
#     extensions: [Ingress]
#   context: [Service, IngressClass.networking.k8s.io, Event]
#   reasons:
#     AddressPending:
#       meaning: No ingress controller has published an address for it.
#       next: Check ingressClassName, and that the controller runs and is set to publish its address.
#     FailedDeployModel:
#       meaning: The cloud refuses the load balancer's settings. If it has an address, it still serves the old ones.
#       next: Do what the message asks for; annotations, certificates and permissions are the usual causes.
#     FailedBuildModel:
#       meaning: The controller cannot make sense of the Ingress. If it has an address, it still serves the old rules.
#       next: Do what the message asks for; annotations, subnet tags and backends are the usual causes.
#     BackendPortNotFound:
#       meaning: It routes to a port that the Service does not have.
#       next: Use the Service's port or that port's name, and not the pods' target port.
#     BackendNotServing:
#       meaning: A Service that it routes to has no ready endpoint.
#       next: Fix that Service or its pods.
package kubernetes.ingress

import data.kubernetes.backends
import data.kubernetes.common
import data.lib.edge
import data.lib.finding

findings := common.settle(_observed)

requires contains service if {
	some service in _services
	snapshot.collected(service)
}

requires contains object.union(_class, {"path": "spec.ingressClassName"}) if {
	not _addressed
	_class.name != ""
	_classes_are_known
}

notes contains {"reason": "NoServiceInDump", "message": message, "path": "spec"} if {
	some service in _services
	not snapshot.get(service)
	snapshot.holds(service)
	not snapshot.collected(service)
	message := $"routes to Service {service.name}, which is not in this dump"
}

edges contains edge.blocks(service) if some service in _services

_observed contains finding.healthy("Addressed", "has an address") if _addressed

_observed contains _address if not _addressed

# The address of the last good version stays.
_observed contains finding.partial(common.from_event("Degraded", _failure)) if {
	_addressed
	_keeps_failing
}

_observed contains object.union(finding.progressing("BackendNotServing", message), {
	"path": "spec",
	"impact": _impact,
}) if {
	some name in _down
	message := $"Service {name} has no ready endpoint"
}

_observed contains finding.at(finding.degraded("BackendPortNotFound", message), "spec") if {
	some [name, wanted] in _targets
	wanted != ""
	service := {"group": "", "kind": "Service", "name": name}
	other.text(service, "spec.type") != "ExternalName"
	offered := {value |
		some port in other.list(service, "spec.ports")
		some key, value in port
		key in {"port", "name"}
	}
	offered != set()
	not wanted in offered
	message := $"Service {name} has no port {wanted}"
}

_addressed if field.list("status.loadBalancer.ingress") != []

# The reasons of the AWS controller, then GKE's and NGINX's.
_failure := common.warning(
	{"FailedBuildModel", "FailedDeployModel", "Sync", "Translate", "Rejected", "AddedOrUpdatedWithError"},
	{"SuccessfullyReconciled", "AddedOrUpdated", "AddedOrUpdatedWithWarning"},
)

_keeps_failing if not _failure.reason in {"Sync", "Translate"}

# GKE tells of no success, only of each attempt, and its first ones fail while the cloud catches up.
_keeps_failing if {
	_failure.count > 2
	snapshot.time(common.last(snapshot.events(input)).last) - snapshot.time(_failure.last) < 120
}

_address := common.from_event("Degraded", _failure) if {
	_failure
} else := common.bounded(_pending("it names no class, and no IngressClass is the default")) if {
	_class.name == ""
	not field.has(["metadata", "annotations", "kubernetes.io/ingress.class"])
	snapshot.holds(_class)
	snapshot.list(object.union(_class, {"has": _is_default})) == []
	snapshot.events(input) == []
} else := _pending($"no controller of class {_class.name} has given it an address yet") if {
	_class.name != ""
} else := _pending("its controller has given it no address yet")

_pending(message) := object.union(finding.progressing("AddressPending", message), {
	"path": "status.loadBalancer",
	"since": field.text("metadata.creationTimestamp"),
})

_class := {"group": "networking.k8s.io", "kind": "IngressClass", "name": field.text("spec.ingressClassName")}

_is_default := ["metadata", "annotations", "ingressclass.kubernetes.io/is-default-class"]

_classes_are_known if snapshot.collected(_class)

# A List may lack the class by chance, but then some controller would have answered by now.
_classes_are_known if {
	snapshot.holds(_class)
	snapshot.age(field.text("metadata.creationTimestamp")) >= 600
	snapshot.events(input) == []
}

_down contains service.name if {
	some service in _services
	backends.state(snapshot.get(service)) in {"unready", "empty", "portless"}
}

default _impact := "partial"

_impact := "down" if count(_down) == count(_services)

_backends contains path.backend if {
	some rule in field.list("spec.rules")
	some path in rule.http.paths
}

_backends contains field.map(["spec", key]) if some key in ["defaultBackend", "backend"]

_services contains {"group": "", "kind": "Service", "name": name} if some [name, _] in _targets

_targets contains [name, port] if {
	some backend in _backends
	is_object(backend)
	name := object.get(backend, ["service", "name"], object.get(backend, "serviceName", null))
	is_string(name)
	number := object.get(backend, ["service", "port", "number"], object.get(backend, "servicePort", ""))
	port := object.get(backend, ["service", "port", "name"], number)

	# The AWS controller takes such a name for an action in an annotation.
	port != "use-annotation"
}
