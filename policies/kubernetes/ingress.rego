# METADATA
# title: Ingress
# description: Healthy once its controller has given it an address, unless the dump shows that a backend cannot serve.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/api/networking/v1/types.go
# custom:
#   project: Kubernetes
#   source_note: The Event reasons of the AWS and GKE controllers were not checked against their source.
#   kinds:
#     networking.k8s.io: [Ingress]
#     extensions: [Ingress]
#   context: [Service]
#   reasons:
#     AddressPending:
#       meaning: No ingress controller has published an address for it.
#       next: Check ingressClassName, and that the controller runs and is set to publish its address.
#     BackendPortNotFound:
#       meaning: It routes to a port that the Service does not have.
#       next: Use the Service's port or that port's name, and not the pods' target port.
#     BackendNotServing:
#       meaning: A Service that it routes to has no ready endpoint.
#       next: Mend that Service or its pods.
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

notes contains {"reason": "NoServiceInDump", "message": message, "path": "spec"} if {
	some service in _services
	not snapshot.get(service)
	snapshot.holds(service)
	not snapshot.collected(service)
	message := $"routes to Service {service.name}, which is not in this dump"
}

edges contains edge.blocks(service) if some service in _services

_observed contains finding.healthy("Addressed", "has an address") if field.list("status.loadBalancer.ingress") != []

_observed contains _address if field.list("status.loadBalancer.ingress") == []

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

_address := common.from_event("Degraded", event) if {
	event := common.warning({"FailedBuildModel", "FailedDeployModel", "Sync", "Translate"}, {"SuccessfullyReconciled"})
} else := object.union(finding.progressing("AddressPending", "its controller has given it no address yet"), {
	"path": "status.loadBalancer",
	"since": field.text("metadata.creationTimestamp"),
})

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
