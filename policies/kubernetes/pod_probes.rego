# METADATA
# description: Which probe kills a container or keeps it from being ready, and what the spec shows to be wrong with it.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/prober/prober.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kuberuntime/kuberuntime_manager.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kuberuntime/kuberuntime_container.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/probe/grpc/grpc.go
package kubernetes.pod_probes

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.containers

# The kubelet's record of the kills, with the `kind` of probe, if the run that has ended is among them.
kills(c, ended) := object.union(event, {"kind": kind}) if {
	not ended.reason == "OOMKilled"
	[kind, event] := common.last([[match[1], e] |
		some e in snapshot.events(input)
		e.reason == "Killing"
		some match in common.captures($`^(?:Init c|C)ontainer {c.name} failed (liveness|startup) probe`, e.message)
	])
	_covers(event, ended)
}

# How a probe ended a run, as {text, next}. Without Events, the signal and the length of the run point to the probe.
killing(c, ended) := _told(c, kind, $"was killed by its {kind} probe", _kill_fault(c, kind, ended)) if {
	kind := kills(c, ended).kind
} else := _told(c, "liveness", text, _kill_fault(c, "liveness", ended)) if {
	snapshot.events(input) == []
	signalled(c, ended)
	containers.length(ended) >= _allowance(_probe(c, "liveness"))
	_never_passed(c, "liveness", ended)
	text := $"exited with code {ended.exitCode}, probably killed by its liveness probe"
}

# It has a liveness probe, and was stopped as the kubelet would stop it.
signalled(c, ended) if {
	ended.exitCode in {137, 143}
	not ended.reason == "OOMKilled"
	_probe(c, "liveness")
}

# The probe that kills it cannot ever pass.
hopeless(c, ended) if {
	kind := kills(c, ended).kind
	_never_passed(c, kind, ended)
	_misdirected(c, kind)
}

# Why a running container does not pass its readiness or startup probe, as {text, next}, and whether the spec is
# `faulty`.
failing(c, kind) := _told(c, kind, $"fails its {kind} probe", _misdirected(c, kind)) if {
	snapshot.age(c.state.running.startedAt) > _allowance(_probe(c, kind))
	not snapshot.time(condition.get("Ready").since) > snapshot.time(c.state.running.startedAt) + 5
} else := _told(c, kind, $"fails its {kind} probe", {}) if {
	snapshot.time(_failure(c, kind).last) >= snapshot.time(c.state.running.startedAt)
}

# The port number that a probe checks.
port(container, probe) := written if {
	written := _written_port(probe)
	is_number(written)
} else := [p.containerPort | some p in container.ports; p.name == _written_port(probe)][0]

_told(c, kind, what, fault) := {
	"text": concat("", [what, object.get(fault, "text", ""), _quote(c, kind)]),
	"next": object.get(fault, "next", $"Find why it does not pass the {kind} probe, or loosen the probe."),
	"faulty": fault != {},
}

default _quote(_, _) := ""

# What a server of another protocol answered is of no use to a reader.
_quote(c, kind) := $" ({log.text(regex.replace(_failure(c, kind).message, `(malformed HTTP [a-z ]+) ".*`, "$1"))})" if {
	_failure(c, kind)
}

_covers(event, ended) if snapshot.time(event.last) >= snapshot.time(ended.startedAt)

# The kubelet drops the Events of a pod that makes many.
_covers(event, ended) if {
	ended.exitCode in {137, 143}
	snapshot.time(event.last) >= snapshot.time(ended.startedAt) - 1800
}

_probe(c, kind) := containers.spec[c.name][$"{kind}Probe"]

_written_port(probe) := [probe[handler].port | some handler in ["httpGet", "tcpSocket", "grpc"]][0]

# An Event's message names no container, but the port tells them apart.
_failure(c, kind) := common.last([event |
	probe := _probe(c, kind)
	some event in snapshot.events(input)
	event.reason == "Unhealthy"
	startswith(lower(event.message), kind)
	every match in common.captures(`[\d\]]:(\d+)["/:]`, split(event.message, "\n")[0]) {
		not match[1] in (_probed_ports - {$"{port(containers.spec[c.name], probe)}"})
	}
])

_probed_ports contains $"{number}" if {
	some container in containers.declared
	some key in ["livenessProbe", "readinessProbe", "startupProbe"]
	number := port(container, container[key])
}

_setting(probe, key) := object.get(probe, key, {"periodSeconds": 10, "failureThreshold": 3}[key])

# The seconds from a container's start to the last failure that the probe puts up with.
_allowance(probe) := object.get(probe, "initialDelaySeconds", 0) + waits if {
	waits := _setting(probe, "periodSeconds") * (_setting(probe, "failureThreshold") - 1)
}

_never_passed(c, kind, ended) if {
	probe := _probe(c, kind)
	stopping := field.number("spec.terminationGracePeriodSeconds", 30)
	containers.length(ended) <= (_allowance(probe) + (2 * _setting(probe, "periodSeconds"))) + stopping
}

_kill_fault(c, kind, ended) := {} if {
	not _never_passed(c, kind, ended)
} else := fault if {
	fault := _misdirected(c, kind)
} else := _hasty(_probe(c, kind), kind) if {
	not _answered(c, kind)
	not _guarded(c, kind)
} else := {}

_guarded(c, "liveness") if _probe(c, "startup")

_hasty(probe, kind) := {
	"text": concat("", [
		$", which gives it only {_allowance(probe)}s to start: ",
		$"initialDelaySeconds {object.get(probe, "initialDelaySeconds", 0)}, ",
		$"periodSeconds {_setting(probe, "periodSeconds")}, failureThreshold {_setting(probe, "failureThreshold")}",
	]),
	"next": {
		"liveness": "If it only needs longer to start, add a startupProbe or raise initialDelaySeconds.",
		"startup": "If it only needs longer to start, raise the startup probe's failureThreshold.",
	}[kind],
}

_said(c, kind, pattern) if regex.match(pattern, _failure(c, kind).message)

_answered(c, kind) if _said(c, kind, `statuscode|NOT_SERVING|awaiting headers|rpc did not complete|does not implement`)

_misdirected(c, kind) := {"text": $", which names the port {name}, but the container has none such", "next": next} if {
	name := _written_port(_probe(c, kind))
	not port(containers.spec[c.name], _probe(c, kind))
	next := "Give the probe a port number, or the name of one of the container's ports."
} else := {"text": $", which uses {protocol}, but port {number} does not speak that protocol", "next": next} if {
	number := port(containers.spec[c.name], _probe(c, kind))
	protocol := _wrong_protocol(c, kind, number)
	next := "Use the type of probe and the scheme that the port serves: httpGet, grpc or tcpSocket."
} else := {"text": $", which asks for {path}, a path that the server does not have", "next": next} if {
	_said(c, kind, `statuscode: 404`)
	path := object.get(_probe(c, kind).httpGet, "path", "/")
	next := "Point the probe at the path of the application's health check."
} else := {"text": $", which checks port {number}, but the container declares only {declared}", "next": next} if {
	number := port(containers.spec[c.name], _probe(c, kind))
	own := {p.containerPort | some p in containers.spec[c.name].ports}
	own != set()
	not _answered(c, kind)
	not _known_port(c, number)
	declared := common.listed(own)
	next := "Point the probe at the port that the application listens on."
}

_known_port(_, number) if containers.declared[_].ports[_].containerPort == number

# Istio and Kuma point probes at their agents.
_known_port(_, 15020)

_known_port(_, number) if {
	number in {9000, 9001}
	containers.spec["kuma-sidecar"]
}

_known_port(c, number) if {
	c.ready == true
	port(containers.spec[c.name], _probe(c, "readiness")) == number
}

_wrong_protocol(c, kind, number) := "HTTPS" if {
	_said(c, kind, `HTTP response to HTTPS client|does not look like a TLS handshake`)
} else := "HTTP" if {
	_said(c, kind, `malformed HTTP`)
} else := name if {
	not _answered(c, kind)
	name := [text |
		some [own, others, text] in [["httpGet", "grpc", "HTTP"], ["grpc", "httpGet", "gRPC"]]
		_probe(c, kind)[own]
		some sibling in ["liveness", "readiness", "startup"]
		_probe(c, sibling)[others]
		port(containers.spec[c.name], _probe(c, sibling)) == number
	][0]
	not _said(c, kind, `connection refused`)
}
