# METADATA
# description: Tells a loop of restarts from a restart of the node, and works out when a loop began.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kuberuntime/kuberuntime_manager.go
#   - ref: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#container-restarts
package kubernetes.pod_restarts

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.containers
import data.kubernetes.pod_probes

# The run whose end shows that the container is in a crash loop.
crash(c) := object.get(c, ["lastState", "terminated"], {}) if {
	c.state.waiting.reason == "CrashLoopBackOff"
	not _first_wait_after_boot(c)
} else := c.state.terminated if {
	_restarted_after(c, c.state.terminated)
	not ended_with_node(c.state.terminated)
} else := c.lastState.terminated if {
	# Between two crashes the container runs for a moment.
	c.state.running
	c.ready == false
	c.restartCount >= 3
	_crashed_lately(c)
	not ended_with_node(c.lastState.terminated)
}

# It has just come out of a back-off, and may or may not have recovered.
relapsing(c) if {
	c.restartCount >= 3
	_gap(c) >= 20
	_on_probation(c)
	not ended_with_node(c.lastState.terminated)
}

# When a probe or the memory limit began to kill a container again and again, if its present run is not yet a long one.
killed_since(c) := kills.first if {
	kills := pod_probes.kills(c, c.lastState.terminated)
	span := snapshot.time(kills.last) - snapshot.time(kills.first)
	_repeated(kills.count, span, _last_run(c))
	_unproven(c, kills.count, span)
} else := _timestamp(max([_born, estimate])) if {
	_killed_by_status(c, c.lastState.terminated)
	_unproven(c, c.restartCount, input.now - _born)
	estimate := snapshot.time(c.lastState.terminated.finishedAt) - (c.restartCount * _last_run(c))
}

# When a crash loop began. The kubelet waits 10s after a first crash and doubles that up to 5m, so a shorter wait
# counts the crashes. At 5m only the restart count does, within the life of the pod and of its BackOff Event.
crashing_since(c, ended) := _timestamp(max([_born, snapshot.time(ended.startedAt) - max([_wait(c) - 10, 0])])) if {
	_wait(c) < 300
} else := _timestamp(max({_born, estimate} | _first_back_off)) if {
	estimate := snapshot.time(ended.startedAt) - (max([c.restartCount - 4, 1]) * (300 + containers.length(ended)))
}

# A container runtime that finds a container gone after a boot does not know how it ended.
ended_with_node(ended) if ended.reason in {"Unknown", "ContainerStatusUnknown"}

ended_with_node(ended) if {
	not ended.reason == "OOMKilled"
	_could_be_a_shutdown(ended)
	some boot in _boots
	snapshot.time(ended.startedAt) < boot
	boot >= snapshot.time(ended.finishedAt) - 60
	boot <= snapshot.time(ended.finishedAt) + 600
}

# Without the Node: containers of other workloads there ended in the same second.
ended_with_node(ended) if {
	ended.exitCode == 255
	is_string(ended.finishedAt)
	alike := snapshot.list({"group": "", "kind": "Pod", "namespace": "*", "limit": 20, "where": {
		"spec.nodeName": _node.name,
		"status.containerStatuses.*.lastState.terminated.finishedAt": ended.finishedAt,
	}})
	count({other.text(pod, "spec.containers.0.name") | some pod in alike}) >= 3
}

_node := {"group": "", "kind": "Node", "name": field.text("spec.nodeName")}

_boots contains snapshot.time(event.last) if {
	some event in snapshot.events(_node)
	event.reason in {"Starting", "Rebooted"}
	not contains(event.message, "proxy")
}

_boots contains snapshot.time(ready.since) if {
	ready := other.condition(_node, "Ready")
	ready.status == "True"
}

_could_be_a_shutdown(ended) if ended.exitCode == 255

_could_be_a_shutdown(ended) if containers.length(ended) >= 60

_first_wait_after_boot(c) if {
	_wait(c) <= 20
	ended_with_node(c.lastState.terminated)
}

_restarted_after(c, ended) if {
	ended.exitCode != 0
	containers.restart_policy(c) != "Never"
}

# A server that keeps exiting is in a loop whatever its exit code.
_restarted_after(c, _) if {
	containers.restart_policy(c) == "Always"
	c.restartCount >= 2
}

_crashed_lately(c) if _on_probation(c)

_crashed_lately(c) if {
	snapshot.age(c.lastState.terminated.finishedAt) < 360
	not _last_run(c) >= 600
}

# The kubelet forgets a back-off after a run of ten minutes. After a shorter one, this run has yet to outlast it well.
_on_probation(c) if {
	_last_run(c) < 600
	_unproven(c, 0, 0)
}

# The present run is not yet twice as long as the last, nor as the usual one where there have been many.
_unproven(c, ends, span) if {
	usual := [mean | ends >= 10; mean := span / ends; mean < 21600]
	snapshot.age(c.state.running.startedAt) < 2 * max(array.concat([30, _last_run(c)], usual))
}

# Some kills at the start and one much later are no pattern.
_repeated(kills, span, last_run) if {
	kills >= 3
	last_run < 0.75 * span
}

_repeated(kills, _, last_run) if {
	kills >= 2
	last_run < 600
}

# Status keeps only the last end, so the restarts must also be frequent.
_killed_by_status(c, ended) if {
	ended.reason == "OOMKilled"
	c.restartCount >= 3
	min([_last_run(c) * 24, (input.now - _born) / c.restartCount]) < 86400
}

_killed_by_status(c, ended) if {
	c.restartCount >= 10
	pod_probes.signalled(c, ended)
	(input.now - _born) / c.restartCount < 21600
	not ended_with_node(ended)
}

_last_run(c) := containers.length(c.lastState.terminated)

_gap(c) := snapshot.time(run.startedAt) - snapshot.time(c.lastState.terminated.finishedAt) if {
	run := object.get(c.state, "running", object.get(c.state, "terminated", {}))
}

# The back-off that the container is in, or has just come out of, in seconds.
_wait(c) := time.parse_duration_ns(match[1]) / 1000000000 if {
	match := common.captures(`(?i)back-off ((?:\d+[ms])+) `, $"{c.state.waiting.message}")[0]
} else := _gap(c) if {
	_gap(c)
} else := 10 * bits.lsh(1, min([max([c.restartCount - 1, 0]), 5]))

_first_back_off contains min({snapshot.time(event.first) |
	some event in snapshot.events(input)
	startswith(event.message, "Back-off restarting")
})

_born := max({0} | {snapshot.time(field.text(path)) | some path in ["metadata.creationTimestamp", "status.startTime"]})

_timestamp(seconds) := time.format(round(seconds) * 1000000000)
