# METADATA
# description: What a pod that has not failed is waiting for.
package kubernetes.pod_waits

import data.kubernetes.common
import data.kubernetes.containers
import data.lib.finding
import data.lib.lifecycle

state := lifecycle.no_status if {
	_phase == ""
} else := finding.at(finding.unknown("Unknown", $"status.phase is {_phase}"), "status.phase") if {
	not _phase in {"Pending", "Running"}
} else := finding.from("Progressing", unscheduled) if {
	unscheduled.reason == "SchedulingGated"
} else := common.bounded(object.union(finding.from("Progressing", unscheduled), {"message": _misfit})) if {
	unscheduled
} else := common.bounded(_unready("NodeNotReady", $"its node {node.name} is not ready")) if {
	node_is_down
} else := common.bounded(_unready(obstacle.reason, obstacle.message)) if {
	obstacle
} else := _pending if {
	_phase == "Pending"
} else := _unready("Starting", "running, and waiting for its startup probe") if {
	some c in containers.statuses
	c.state.running
	c.started == false
} else := _unready("NotReady", _unready_message) if {
	# A Job's pod is not ready while some of its containers have finished and others work on.
	field.text("spec.restartPolicy") in {"Never", "OnFailure"}
} else := common.bounded(_unready("NotReady", _unready_message))

unscheduled := condition.get("PodScheduled") if condition.is("PodScheduled", "False")

node := {"group": "", "kind": "Node", "name": field.text("spec.nodeName")}

node_is_down if other.condition(node, "Ready").status != "True"

unready_since := condition.get("Ready").since if {
	condition.is("Ready", "False")
} else := field.text("metadata.creationTimestamp")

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

_underway := {"Pulling", "Pulled", "Created", "Started"}

_started if {
	some c in containers.statuses
	not c.state.waiting
}

_phase := field.text("status.phase")

_unready(reason, message) := object.union(finding.progressing(reason, message), {"path": _path, "since": unready_since})

default _path := "status.phase"

_path := condition.get("Ready").path

# The rest repeats, for preemption, what the first sentence says.
_misfit := regex.replace(unscheduled.text, `\.? (no new claims to deallocate|preemption:).*|\. not found$`, "")

# An init container may take as long as it likes, and a large image takes longer than most waits.
_pending := _unready("Pending", $"init container {running[0]} is running") if {
	running := [c.name | some c in containers.statuses; c.state.running; c.path[1] == "initContainerStatuses"]
	running != []
} else := common.bounded(_unready("Pending", "not scheduled yet")) if {
	node.name == ""
} else := _unready("Pending", _creation) if {
	_started
} else := finding.stuck_after(_unready("Pending", _creation), "30m")

default _creation := "its containers are being created"

_creation := replace(event.message, "Pulling", "pulling") if {
	event := common.last(snapshot.events(input))
	event.reason == "Pulling"
}

default _unready_message := "running, with no Ready condition yet"

_unready_message := common.last(probes) if {
	probes := [event.message |
		some event in snapshot.events(input)
		event.reason == "Unhealthy"
		snapshot.time(event.last) >= snapshot.time(unready_since)
	]
} else := condition.get("Ready").text
