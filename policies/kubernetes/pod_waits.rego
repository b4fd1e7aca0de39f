# METADATA
# description: What a pod that has not failed is waiting for.
package kubernetes.pod_waits

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.containers
import data.kubernetes.pod_calls
import data.kubernetes.pod_placement
import data.kubernetes.pod_probes
import data.lib.finding
import data.lib.lifecycle

state := lifecycle.no_status if {
	_phase == ""
} else := finding.at(finding.unknown("Unknown", $"status.phase is {_phase}"), "status.phase") if {
	not _phase in {"Pending", "Running"}
} else := finding.from("Progressing", unscheduled) if {
	unscheduled.reason == "SchedulingGated"
} else := _obstructed(object.union(finding.from("Progressing", unscheduled), _misfit)) if {
	unscheduled
} else := common.bounded(_unready("NodeNotReady", $"its node {common.node.name} is not ready")) if {
	node_is_down
} else := _obstructed(_unready(obstacle.reason, regex.replace(obstacle.message, _boilerplate, ""))) if {
	obstacle
} else := _pending if {
	_phase == "Pending"
} else := _starting if {
	_starting
} else := _not_ready if {
	# A Job's pod is not ready while some of its containers have finished and others work on.
	field.text("spec.restartPolicy") in {"Never", "OnFailure"}
} else := common.bounded(_not_ready)

unscheduled := condition.get("PodScheduled") if condition.is("PodScheduled", "False")

# A scheduler gives a pod either a node or a condition that says why not.
unnoticed if {
	_phase == "Pending"
	common.node.name == ""
	not condition.get("PodScheduled")
}

scheduler := finding.first_text([field.text("spec.schedulerName"), "default-scheduler"])

node_is_down if other.condition(common.node, "Ready").status != "True"

# What keeps the containers from being created is told only in Events.
obstacles := array.concat(
	common.warnings({"FailedAttachVolume"}, _underway | {"SuccessfulAttachVolume"}),
	common.warnings({"FailedMount", "FailedMapVolume", "FailedCreatePodSandBox", "NetworkNotReady"}, _underway),
) if {
	_phase == "Pending"
	not _started
}

# Between the errors that name a cause, the kubelet says that it has timed out waiting for the volumes.
obstacle := common.last([event | some event in obstacles; not startswith(event.message, "Unable to ")]) if {
	obstacles
} else := common.last(obstacles)

_boilerplate := `\(combined from similar events\): |rpc error: code = Unknown desc = | "[0-9a-f]{64}"`

_underway := {"Pulling", "Pulled", "Created", "Started"}

_started if {
	some c in containers.statuses
	not c.state.waiting
}

_phase := field.text("status.phase")

_unready(reason, message) := object.union(finding.progressing(reason, message), {
	"path": _path,
	"since": common.unready_since,
})

_obstructed(f) := finding.cause(common.bounded(f))

default _path := "status.phase"

_path := condition.get("Ready").path

_misfit := {
	"message": concat("; ", array.concat([o.text | some o in pod_placement.obstacles], [pod_placement.verdict])),
	"next": finding.first_text([o.next | some o in pod_placement.obstacles]),
}

# An init container may take as long as it likes, and a large image takes longer than most waits.
_pending := _unready("Pending", $"init container {running[0].name} is running{_log(running[0]).text}") if {
	running := [c | some c in containers.statuses; c.state.running; containers.is_init(c)]
	running != []
} else := common.bounded(finding.advise(_unready("Pending", message), next)) if {
	unnoticed
	message := $"not scheduled yet: {scheduler} has not looked at it"
	next := "Check that the scheduler runs and holds its Lease, and that spec.schedulerName names one that exists."
} else := _unready("Pending", _creation) if {
	_started
} else := finding.stuck_after(_unready("Pending", _creation), "30m")

default _creation := "its containers are being created"

_creation := replace(event.message, "Pulling", "pulling") if {
	event := common.last(snapshot.events(input))
	event.reason == "Pulling"
}

_waiting := [c | some c in containers.statuses; c.state.running; not c.ready == true]

_starting := _failing("Starting", c, pod_probes.failing(c, "startup")) if {
	c := [c | some c in _waiting; c.started == false][0]
} else := _unready("Starting", "running, and waiting for its startup probe") if {
	some c in containers.statuses
	c.state.running
	c.started == false
}

_not_ready := [_failing("NotReady", c, pod_probes.failing(c, "readiness")) | some c in _waiting][0] if {
	_waiting != []
} else := _unready("NotReady", $"{_complaint}{_log(_waiting[0]).text}") if {
	_waiting != []
} else := finding.advise(_unready("NotReady", $"readiness gate {gate.type}: {gate.text}"), next) if {
	gate := [c | some g in field.list("spec.readinessGates"); c := condition.get(g.conditionType); c.status != "True"][0]
	next := "Look at the controller that sets the gate; for a load balancer, at its health check."
} else := finding.advise(_unready("NotReady", message), "Delete the pod, or restart the kubelet.") if {
	# The node controller sets Ready to False for a node that is silent, and the kubelet may never set it back.
	condition.is("ContainersReady", "True")
	condition.is("Ready", "False")
	condition.get("Ready").reason == ""
	message := "its containers are ready, but Ready has stayed False, as it can after its node was briefly not ready"
} else := _unready("NotReady", _complaint)

_failing(reason, c, probe) := finding.cause(_probed(reason, c, probe)) if {
	probe.faulty == true
} else := _probed(reason, c, probe)

_probed(reason, c, probe) := finding.advise(
	_unready(reason, $"container {c.name} {probe.text}{_log(c).text}"),
	object.get(_log(c), "next", probe.next),
)

_log(c) := {"text": $"{containers.quoted("; its log says: ", words)}; {why.text}", "next": why.next} if {
	words := log.cause(containers.log_lines(c, false))
	pod_calls.is_failure(words)
	why := pod_calls.explain(c, words)
} else := {"text": containers.quoted("; its log says: ", words)} if {
	words := log.cause(containers.log_lines(c, false))
} else := {"text": ""}

default _complaint := "running, with no Ready condition yet"

_complaint := common.last(probes) if {
	probes := [event.message |
		some event in snapshot.events(input)
		event.reason == "Unhealthy"
		snapshot.time(event.last) >= snapshot.time(common.unready_since)
	]
} else := condition.get("Ready").text
