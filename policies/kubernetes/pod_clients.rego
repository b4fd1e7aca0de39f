# METADATA
# description: The Services that a failing pod fails on, by its own last words or by its settings.
package kubernetes.pod_clients

import future.keywords.not

import data.kubernetes.addresses
import data.kubernetes.backends
import data.kubernetes.call_faults
import data.kubernetes.common
import data.kubernetes.containers
import data.kubernetes.pod_calls
import data.kubernetes.pod_probes
import data.kubernetes.pod_restarts
import data.lib.edge

edges contains edge.blocks(service) if {
	some c in _troubled
	some service in _needed(c)
	backends.state(service) in {"unready", "empty", "portless"}
	not _stands_behind(service)
}

edges contains found if {
	some c in _troubled
	pod_calls.is_failure(_words(c))
	some found in pod_calls.explain(c, _words(c)).edges
}

# A container that was killed, or that could not even be run, did not fail on anything that it calls.
_troubled contains c if {
	some c in containers.statuses
	ended := _ended(c)
	not ended.reason in {"OOMKilled", "StartError", "ContainerCannotRun"}
	not ended.exitCode in {126, 127, 139}
	not pod_probes.hopeless(c, ended)
}

_troubled contains c if {
	some c in containers.statuses
	c.state.running
	c.ready == false
	not _ended(c)
	not pod_probes.failing(c, "readiness").faulty == true
}

_ended(c) := pod_restarts.crash(c) if {
	pod_restarts.crash(c)
} else := c.state.terminated if {
	c.state.terminated.exitCode != 0
}

_words(c) := containers.last_words(c, _ended(c)) if {
	_ended(c)
} else := log.cause(containers.log_lines(c, false))

# Last words about anything else are a cause of the pod's own. With none, one client's variables are too little.
_needed(c) := _services(pod_calls.called(c, _words(c))) if {
	pod_calls.is_failure(_words(c))
} else := set() if {
	_words(c)
} else := _services(call_faults.variables(c) | _in_command(c)) if {
	c.state.running
	containers.is_init(c)
	not containers.is_sidecar(c)
} else := {service |
	some service in _services(call_faults.variables(c))
	backends.state(service) != "serving"
	_fails_another(service)
}

_services(found) := {addresses.service(address.host) | some address in found}

# An init container that waits for a Service has its name among the words of its command.
_in_command(c) := {{"host": word} |
	some key in ["command", "args"]
	some argument in containers.spec[c.name][key]
	some word in regex.find_n(`[a-z][a-z0-9.-]*[a-z0-9]`, argument, 50)
}

_fails_another(service) if {
	some pod in snapshot.list({
		"group": "", "kind": "Pod", "limit": 30,
		"where": {"status.phase": "Running", "status.containerStatuses.*.ready": "false"},
	})
	common.workload(pod) != common.workload(snapshot.get(input))
	not pod in backends.pods(service)
	not _was_oom_killed(pod)
	service in _services(addresses.in_variables(pod))
}

_was_oom_killed(pod) if other.list(pod, "status.containerStatuses")[_].lastState.terminated.reason == "OOMKilled"

_stands_behind(service) if {
	service.namespace == input.namespace
	object.subset(field.map("metadata.labels"), other.map(service, "spec.selector"))
}
