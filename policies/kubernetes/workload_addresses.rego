# METADATA
# title: Addresses in variables
# description: >-
#   Notes a variable whose address nearly matches a Service, or names a port that the Service lacks. Nothing shows that
#   the variable is used, so this is no failure.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
# custom:
#   project: Kubernetes
#   checks:
#     apps: [DaemonSet, Deployment, StatefulSet]
package kubernetes.workload_addresses

import future.keywords.not

import data.kubernetes.addresses
import data.kubernetes.common

notes contains {"reason": "AddressNearlyMatches", "message": message, "path": _spec} if {
	some address in _addresses
	absent := addresses.target(address.host)
	not snapshot.get(absent)
	nearest := addresses.near(absent)[0]
	message := $"variable {address.variable} names {address.host}, and the dump has no such Service, only {nearest}"
}

notes contains {"reason": "AddressPortNotFound", "message": message, "path": _spec} if {
	some address in _addresses
	address.port != 0
	service := addresses.service(address.host)
	offered := addresses.ports(service)
	not address.port in offered
	ports := common.listed({$"{port}" | some port in offered})
	message := $"variable {address.variable} names port {address.port} of Service {service.name}, which has only {ports}"
}

_spec := "spec.template.spec"

_containers := array.concat(field.list($"{_spec}.initContainers"), field.list($"{_spec}.containers"))

_addresses := addresses.in_containers(_containers) if {
	field.any("spec.template.spec.containers.*.env")
	field.number("spec.replicas", 1) > 0
	snapshot.holds({"group": "", "kind": "Service"})
}
