# METADATA
# description: What is wrong with a pod's containers, in words that name the cause.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/images/types.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kubelet_pods.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kuberuntime/kuberuntime_container.go
package kubernetes.containers

import future.keywords.not

import data.kubernetes.common
import data.lib.finding

# Each container's status, with its path. Ephemeral containers are for debugging and never count.
statuses contains object.union(status, {"path": path, "state": field.map(path)}) if {
	some list in ["initContainerStatuses", "containerStatuses"]
	some i, status in field.list(["status", list])
	is_object(status)
	path := ["status", list, i, "state"]
}

failures contains finding.at(_failure(c), c.path) if {
	some c in statuses
	not _dismissed(c)
}

# A container in a crash loop is ready for a moment between two crashes. It has just come out of a back-off,
# and may or may not have recovered.
relapses contains object.union(finding.progressing("Restarting", _history(c)), {
	"path": c.path,
	"since": $"{c.state.running.startedAt}",
}) if {
	some c in statuses
	c.restartCount >= 3
	snapshot.time(c.state.running.startedAt) - snapshot.time(c.lastState.terminated.finishedAt) >= 20
	_on_probation(c)
}

crashing if {
	some c in statuses
	not _dismissed(c)
	_crash(c)
}

# How each container of a finished pod ended, if it ended badly.
endings contains finding.at(finding.degraded(reason, _ending(c, c.state.terminated)), c.path) if {
	some c in statuses
	c.state.terminated.exitCode != 0
	not _sidecar(c)
	reason := _oom_or(c.state.terminated, "ContainerFailed")
}

recent_restarts contains {"reason": "Restarted", "message": _history(c), "path": c.path} if {
	some c in statuses
	c.restartCount >= 3
	snapshot.age(c.lastState.terminated.finishedAt) < 600
}

_history(c) := $"container {c.name} has had {_restarts(c)}; last time it {_how(c, c.lastState.terminated)}"

# One reason stands for both halves of a back-off, so that it is the same from one dump to the next.
_failure(c) := finding.degraded("ImagePullBackOff", _pull_message(c)) if {
	c.state.waiting.reason in {"ErrImagePull", "ImagePullBackOff", "RegistryUnavailable"}
} else := finding.degraded(_oom_or(ended, "CrashLoopBackOff"), message) if {
	ended := _crash(c)
	message := $"{_ending(c, ended)}; crashing after {_restarts(c)}"
} else := finding.degraded(_oom_or(c.state.terminated, "ContainerFailed"), _ending(c, c.state.terminated)) if {
	c.state.terminated.exitCode != 0
} else := finding.degraded(c.state.waiting.reason, $"container {c.name}: {_waiting_message(c)}") if {
	is_string(c.state.waiting.reason)
	regex.match(`Err|BackOff|Invalid|Failed`, c.state.waiting.reason)
}

_crash(c) := object.get(c, ["lastState", "terminated"], {}) if {
	c.state.waiting.reason == "CrashLoopBackOff"
} else := c.state.terminated if {
	c.state.terminated.exitCode != 0
	_restart_policy(c) != "Never"
} else := c.state.terminated if {
	# A server that keeps exiting is in a loop whatever its exit code.
	_restart_policy(c) == "Always"
	c.restartCount >= 2
} else := c.lastState.terminated if {
	# Between two crashes the container runs for a moment.
	c.state.running
	c.ready == false
	c.restartCount >= 3
	_crashed_lately(c)
}

_crashed_lately(c) if _on_probation(c)

_crashed_lately(c) if {
	snapshot.age(c.lastState.terminated.finishedAt) < 360
	not _last_run(c) >= 600
}

# The kubelet forgets a back-off after a run of ten minutes. After a shorter one, this run has yet to outlast it well.
_on_probation(c) if {
	_last_run(c) < 600
	snapshot.age(c.state.running.startedAt) < max([60, 2 * _last_run(c)])
}

_last_run(c) := snapshot.time(c.lastState.terminated.finishedAt) - snapshot.time(c.lastState.terminated.startedAt)

_restart_policy(c) := _spec[c.name].restartPolicy if {
	_spec[c.name].restartPolicy
} else := "Never" if {
	field.text("spec.restartPolicy") == "Never"
} else := "OnFailure" if {
	c.path[1] == "initContainerStatuses"
} else := finding.first_text([field.text("spec.restartPolicy"), "Always"])

_sidecar(c) if {
	c.path[1] == "initContainerStatuses"
	_spec[c.name].restartPolicy == "Always"
}

# The kubelet kills sidecars once the work is done, so how they end says nothing.
_dismissed(c) if {
	_sidecar(c)
	field.text("spec.restartPolicy") in {"Never", "OnFailure"}
	field.list("status.containerStatuses") != []
	every main in field.list("status.containerStatuses") {
		main.state.terminated
	}
}

_restarts(c) := common.plural(object.get(c, "restartCount", 0), "restart")

_oom_or(ended, _) := "OOMKilled" if ended.reason == "OOMKilled"

_oom_or(ended, reason) := reason if not ended.reason == "OOMKilled"

_ending(c, ended) := $"container {c.name} {_how(c, ended)}"

_how(c, ended) := $"was OOMKilled at its memory limit of {limit}" if {
	ended.reason == "OOMKilled"
	limit := _spec[c.name].resources.limits.memory
} else := "was OOMKilled, with no memory limit of its own" if {
	ended.reason == "OOMKilled"
} else := $"exited with code {ended.exitCode}: {substring(trim_space(ended.message), 0, 300)}" if {
	is_string(ended.message)
	ended.message != ""
} else := $"exited with code {ended.exitCode}" if {
	ended.exitCode != null
} else := "keeps stopping"

_spec[name] := [c | some c in _declared; c.name == name][0] if some name in {c.name | some c in _declared}

_declared := array.concat(field.list("spec.initContainers"), field.list("spec.containers"))

_waiting_message(c) := c.state.waiting.message if {
	is_string(c.state.waiting.message)
} else := c.state.waiting.reason

_image(c) := object.get(_spec, [c.name, "image"], object.get(c, "image", ""))

_pull_message(c) := $"image {_image(c)} not found" if {
	regex.match(`code = NotFound|manifest unknown|: not found$`, _pull_error(c))
} else := $"cannot pull image {_image(c)}: {_pull_error(c)}"

# Older kubelets keep the registry's answer only in an Event.
_pull_error(c) := common.last(errors) if {
	not regex.match(`": .`, $"{_waiting_message(c)}")
	errors := [event.message |
		some event in snapshot.events(input)
		startswith(event.message, $`Failed to pull image "{_image(c)}"`)
	]
} else := $"{_waiting_message(c)}"
