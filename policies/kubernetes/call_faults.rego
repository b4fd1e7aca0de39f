# METADATA
# description: Why a pod's call to an address cannot work, by the Services, its variables and its DNS settings.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
#   - ref: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
package kubernetes.call_faults

import future.keywords.not

import data.kubernetes.addresses
import data.kubernetes.amounts
import data.kubernetes.backends
import data.kubernetes.common
import data.kubernetes.pod_probes
import data.lib.edge

lookup_words := [
	"no such host", "unknownhost", "enotfound", "eai_again", "name resolution", "dns resolution", "service not known",
	"bad address", "not resolve", "n't resolve", "unable to resolve", "not translate host", "unable to translate host",
	"host not found", "server misbehaving", "unknown server host", "unknown mysql server host",
]

# What resolvers say when they get no answer, which also happens to names that exist.
_passing_words := ["eai_again", "temporary failure", "server misbehaving", "try again"]

variables(c) := {address | some address in _variables; address.container == c.name}

_variables := addresses.in_variables(snapshot.get(input))

# As {text, next, edges}. It is `certain` if it holds whenever the address is used.
find(c, address, line) := _of_service(c, address, line, addresses.service(address.host)) if {
	addresses.service(address.host)
} else := object.union(_of_absence(c, address, absent), {"certain": _is_denied(line)}) if {
	absent := addresses.target(address.host)
	not snapshot.get(absent)
	not address.host in {name | some alias in field.list("spec.hostAliases"); some name in alias.hostnames}
	_shown_absent(absent, line)
}

default _is_denied(_) := false

# A name that is no Service may still resolve, through the search domains that the pod inherits from its node.
_is_denied(line) if {
	common.mentions(line, lookup_words)
	not common.mentions(line, _passing_words)
}

_shown_absent(absent, _) if snapshot.collected(absent)

_shown_absent(_, line) if common.mentions(line, lookup_words)

# A Service that nothing resembles may be an optional one, such as a collector of traces.
_of_absence(c, address, absent) := {
	"text": $"there is no Service {absent.name}, and quota {full.quota.name} admits no more",
	"next": "Raise the quota or delete a Service, and then apply the absent one again.",
	"edges": {edge.blames(full.quota, "QuotaExceeded", $"{full.message}, and Service {absent.name} is absent")},
} if {
	absent.namespace == input.namespace
	_variable(c, address)
	not _typed_wrongly(absent)
	full := amounts.full_quotas("Service")[0]
} else := {
	"text": $"variable {_variable(c, address)} names {address.host}, but there is no such Service, only {nearest}",
	"next": "Fix the host name in the variable, or create the Service.",
	"edges": set(),
} if {
	_variable(c, address)
	nearest := addresses.near(absent)[0]
}

# A workload of that name shows that the name is right.
_typed_wrongly(absent) if {
	addresses.near(absent) != []
	every kind in ["Deployment", "StatefulSet"] {
		not snapshot.get({"group": "apps", "kind": kind, "name": absent.name})
	}
}

_of_service(c, address, line, service) := {
	"text": $"its dnsPolicy is {_foreign_dns}, so it does not ask the cluster's DNS for Service {service.name}",
	"next": "Set dnsPolicy to ClusterFirst, or to ClusterFirstWithHostNet in a pod on the host's network.",
	"edges": set(),
} if {
	common.mentions(line, lookup_words)
	_foreign_dns
} else := {
	"text": $"{caller} port {address.port} of Service {service.name}, which has only {common.listed(ports)}",
	"next": "Call a port that the Service has, or add this one to it.",
	"edges": set(),
	"certain": caller != "it calls",
} if {
	address.port != 0
	ports := addresses.ports(service)
	not address.port in ports
	caller := _caller(c, address)
} else := _behind(service, address.port)

_behind(service, port) := {
	"text": $"Service {service.name} has no pods, since {workload.kind} {workload.name} is scaled to zero",
	"next": "Scale that workload up, or stop calling it.",
	"edges": {edge.blames(workload, "ScaledToZero", $"is scaled to zero, and Service {service.name} is still called")},
} if {
	backends.state(service) == "idle"
	workload := backends.workloads(service)[0]
} else := {
	"text": $"Service {service.name} does not lead to a port that its pods listen on",
	"next": "Make the Service's targetPort and protocol those of the container's port.",
	"edges": {edge.blames(service, "WrongTargetPort", _astray(service, port))},
} if {
	backends.state(service) == "serving"
}

_variable(c, address) := min({known.variable | some known in variables(c); known.host == address.host})

_caller(c, address) := $"variable {min(names)} names" if {
	names := {known.variable |
		some known in variables(c)
		known.port == address.port
		addresses.service(known.host) == addresses.service(address.host)
	}
	names != set()
} else := "it calls" if {
	# A bare word and a number may be a module and a line of it.
	contains(address.host, ".")
}

_foreign_dns := "Default" if {
	field.text("spec.dnsPolicy") == "Default"
} else := "ClusterFirst on the host's network" if {
	field.flag("spec.hostNetwork")
	field.text("spec.dnsPolicy") == "ClusterFirst"
} else := "None" if {
	field.text("spec.dnsPolicy") == "None"
	every server in field.list("spec.dnsConfig.nameservers") {
		not _may_be_cluster_dns(server)
	}
}

_may_be_cluster_dns(server) if addresses.service(server)

# A cache on the node.
_may_be_cluster_dns(server) if startswith(server, "169.254.")

# A dump of one namespace lacks the DNS Service, but shows the range that Services have their addresses from.
_may_be_cluster_dns(server) if {
	not snapshot.holds({"group": "", "kind": "Service", "namespace": "kube-system"})
	some service in snapshot.list({"group": "", "kind": "Service", "limit": 20})
	regex.split(`[.:]`, other.text(service, "spec.clusterIP"))[0] == regex.split(`[.:]`, server)[0]
}

# A port need not be declared. But one that passes a probe is where the server listens.
_astray(service, number) := $"port {number} is for the protocol {protocol}, but its clients and its pods use TCP" if {
	forwarded := [port | some port in other.list(service, "spec.ports"); port.port == number]
	protocol := forwarded[0].protocol
	every port in forwarded {
		port.protocol != "TCP"
	}
	declared := {port.protocol | some container in _serving(service); some port in container.ports}
	not protocol in declared
} else := $"port {number} leads to targetPort {target}, but its pods listen on {common.listed(probed)}" if {
	targets := {port.port: object.get(port, "targetPort", port.port) | some port in other.list(service, "spec.ports")}
	target := targets[number]
	probed := {$"{checked}" |
		some container in _serving(service)
		some key in ["livenessProbe", "readinessProbe"]
		checked := pod_probes.port(container, container[key])
	}
	probed != set()
	known := {$"{name}" |
		some container in _serving(service)
		some port in container.ports
		some name in [port.containerPort, object.get(port, "name", "")]
	}
	{$"{each}" | some each in targets} & (known | probed) == set()
	known & probed != set()
}

_serving(service) := [container |
	some pod in backends.pods(service)
	some list in ["containers", "initContainers"]
	some container in other.list(pod, ["spec", list])
]
