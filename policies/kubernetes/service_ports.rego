# METADATA
# title: Service ports
# description: >-
#   Notes where a Service's ports or selector do not seem to fit its pods. A container need not declare the ports that
#   it listens on, so none of this is a failure.
# related_resources:
#   - ref: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
# custom:
#   project: Kubernetes
#   checks:
#     core: [Service]
#   context: [Pod]
package kubernetes.service_ports

import future.keywords.not

notes contains {"reason": "TargetPortNotDeclared", "message": message, "path": port.path} if {
	_in_doubt
	some port in _ports
	is_number(port.target)
	not port.target in {declared.number | some declared in _declared}
	_declares_own_ports

	# Ports for scraping often go undeclared, and a StatefulSet's Service may have a stand-in.
	not regex.match(`metrics|prom|dummy`, field.text($"{port.path}.name"))
	not _is_mentioned(port.target)
	message := $"port {port.number} leads to targetPort {port.target}, and its pods declare only {_numbers}"
}

# Where no name is found, the Service itself is Degraded.
notes contains {"reason": "TargetPortNotDeclared", "message": message, "path": port.path} if {
	_serving != set()
	some port in _ports
	is_string(port.target)
	_matches(port, _declared) == set()
	message := $"port {port.number} leads nowhere, since no pod has a port named {port.target}"
}

notes contains {"reason": "ProtocolNotDeclared", "message": message, "path": port.path} if {
	_in_doubt
	some port in _ports
	protocols := {declared.protocol | some declared in _matches(port, _declared)}
	protocols != set()

	# A server of both protocols, as for DNS, often declares one.
	protocols & {twin.protocol | some twin in _ports; twin.target == port.target} == set()
	message := $"port {port.number} is for {port.protocol}, and its pods declare {port.target} for {min(protocols)}"
}

notes contains {"reason": "SelectorTakesInOthers", "message": message, "path": "spec.selector"} if {
	count(_samples) > 1
	field.text("spec.clusterIP") != "None"
	some stranger, pod in _samples
	not stranger in _serving
	some port in _ports
	is_number(port.target)
	intended := min({name | some name in _serving; _matches(port, _declared_by(_samples[name])) != set()})
	message := $"besides {intended} it selects {stranger}, whose pods declare none of its target ports"
}

notes contains {"reason": "SelectorTakesInOthers", "message": message, "path": "spec.selector"} if {
	count(_samples) > 1
	field.text("spec.clusterIP") != "None"
	first := min(_serving)
	some second in _serving
	_programs(_samples[first]) - _programs(_samples[second]) != set()
	_programs(_samples[second]) - _programs(_samples[first]) != set()

	# A Service may gather several programs, each at a port of its own.
	some port in _ports
	every name in [first, second] {
		_matches(port, _declared_by(_samples[name])) != set()
	}
	message := $"it spreads its traffic over {first} and {second}, which run different images"
}

_ports contains {"path": path, "number": number, "target": target, "protocol": _protocol(port)} if {
	some i, port in field.list("spec.ports")
	path := $"spec.ports.{i}"
	number := port.port
	target := object.get(port, "targetPort", number)
}

_protocol(port) := object.get(port, "protocol", "TCP")

_selected := snapshot.list({
	"group": "", "kind": "Pod", "limit": 30,
	"labels": field.map("spec.selector"), "where": {"status.phase": "Running"},
}) if {
	field.map("spec.selector") != {}
	field.text("spec.type") != "ExternalName"
}

# Containers are large, so they are read only where a glance leaves a doubt. Pods come in the order of their names.
_in_doubt if _owner(_selected[0]) != _owner(_selected[count(_selected) - 1])

_in_doubt if {
	_selected != []
	first := {[name, _protocol(port)] |
		some port in other.list(_selected[0], "spec.containers.0.ports")
		some name in port
	}
	some port in _ports
	not [port.target, port.protocol] in first
}

_owner(pod) := other.text(pod, "metadata.ownerReferences.0.name")

_owners := [_owner(pod) | some pod in _selected]

# The first pod of each owner stands for the rest.
_samples[_workload(pod)] := pod if {
	_in_doubt
	some i, pod in _selected
	not _owners[i] in array.slice(_owners, 0, i)
}

_workload(pod) := $"{owner.kind} {owner.name}" if {
	owner := other.list(pod, "metadata.ownerReferences")[0]
} else := $"Pod {pod.name}"

_each_container(pod, key) := [container[key] |
	some list in ["containers", "initContainers"]
	some container in other.list(pod, ["spec", list])
]

_declared_by(pod) := {{"number": port.containerPort, "name": name, "protocol": _protocol(port)} |
	some ports in _each_container(pod, "ports")
	some port in ports
	is_object(port)
	name := object.get(port, "name", "")
}

_declared := union({_declared_by(pod) | some pod in _samples})

# A mesh's proxy declares ports in a pod that has none, and as a gateway opens whichever it is told to.
_declares_own_ports if {
	some pod in _samples
	some container in other.list(pod, "spec.containers")
	container.ports != []
	not container.name in {"istio-proxy", "linkerd-proxy", "kuma-sidecar", "envoy"}
}

_numbers := concat(", ", {$"{declared.number}" | some declared in _declared})

_matches(port, declared) := {match | some match in declared; port.target in {match.number, match.name}}

_serving contains name if {
	some name, pod in _samples
	some port in _ports
	_matches(port, _declared_by(pod)) != set()
}

# Image names without registry, tag and version.
_programs(pod) := {regex.replace(image, `^.*/|[:@][^/]*$|\d+`, "") |
	some image in _each_container(pod, "image")
	is_string(image)
}

# A number in a flag, a variable, a probe or an annotation for scraping is most likely a port that it listens on.
_is_mentioned(number) if {
	some pod in _samples
	settings := [_each_container(pod, key) | some key in ["args", "command", "env", "livenessProbe", "readinessProbe"]]
	regex.match($`\b{number}\b`, json.marshal([settings, _scraped(pod)]))
}

_scraped(pod) := other.text(pod, ["metadata", "annotations", "prometheus.io/port"])
