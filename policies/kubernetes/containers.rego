# METADATA
# description: A pod's containers, with their specs and their last words.
# related_resources:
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

declared := array.concat(field.list("spec.initContainers"), field.list("spec.containers"))

spec[name] := [c | some c in declared; c.name == name][0] if some name in {c.name | some c in declared}

is_init(c) if c.path[1] == "initContainerStatuses"

is_sidecar(c) if {
	is_init(c)
	spec[c.name].restartPolicy == "Always"
}

# The kubelet kills sidecars once the work is done, so how they end says nothing.
dismissed(c) if {
	is_sidecar(c)
	field.text("spec.restartPolicy") in {"Never", "OnFailure"}
	field.list("status.containerStatuses") != []
	every main in field.list("status.containerStatuses") {
		main.state.terminated
	}
}

restart_policy(c) := spec[c.name].restartPolicy if {
	spec[c.name].restartPolicy
} else := "Never" if {
	field.text("spec.restartPolicy") == "Never"
} else := "OnFailure" if {
	is_init(c)
} else := finding.first_text([field.text("spec.restartPolicy"), "Always"])

restarts(c) := common.plural(object.get(c, "restartCount", 0), "restart")

# How many seconds a run lasted.
length(ended) := snapshot.time(ended.finishedAt) - snapshot.time(ended.startedAt)

# A container's current log, or its previous one. A bundle may not say whose log it is where there is one container.
log_lines(c, previous) := [line |
	some tail in snapshot.logs(input)
	tail.previous == previous
	_is_log_of(tail, c)
	some line in tail.lines
]

# The line that says why a run ended. Until the container runs again, its current log is that of the run that ended.
last_words(c, ended) := log.cause([_message(ended)]) if {
	contains(_message(ended), "\n")
} else := log.text(_message(ended)) if {
	_message(ended) != ""
	not _message_is_a_log(c, ended)
} else := log.cause(log_lines(c, false)) if {
	not c.state.running
} else := log.cause(log_lines(c, true)) if {
	log_lines(c, true) != []
} else := log.cause(log_lines(c, false)) if {
	log_lines(c, true) == []
} else := log.text(common.last(split(_message(ended), "\n"))) if {
	_message(ended) != ""
}

# A log may decide a verdict under --no-logs, but nothing of it may be shown.
quoted(_, _) := "" if input.no_logs

quoted(lead, words) := $"{lead}{words}" if not input.no_logs

default _message(_) := ""

_message(ended) := trim_space(ended.message) if is_string(ended.message)

_message_is_a_log(c, ended) if {
	spec[c.name].terminationMessagePolicy == "FallbackToLogsOnError"
	contains(_message(ended), "\n")
}

_is_log_of(tail, c) if tail.container == c.name

_is_log_of(tail, c) if {
	tail.container == ""
	c.name == field.text("spec.containers.0.name")
}
