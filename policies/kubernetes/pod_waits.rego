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
} else := common.bounded(object.union(finding.from("Progressing", unscheduled), {"message": _verdict_of_scheduler})) if {
	unscheduled
} else := common.bounded(_unready("NodeNotReady", $"its node {node.name} is not ready")) if {
	node_is_down
} else := common.bounded(_unready(obstacle.reason, obstacle.message)) if {
	obstacle
} else := _unready("Pending", _pending_message) if {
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
obstacle := common.warning({
	"FailedMount", "FailedAttachVolume", "FailedMapVolume", "FailedCreatePodSandBox", "NetworkNotReady",
}) if {
	_phase == "Pending"
	not _started
}

_started if {
	some c in containers.statuses
	not c.state.waiting
}

_phase := field.text("status.phase")

_unready(reason, message) := object.union(finding.progressing(reason, message), {"path": _path, "since": unready_since})

default _path := "status.phase"

_path := condition.get("Ready").path

# The rest repeats, for preemption, what the first sentence says.
_verdict_of_scheduler := regex.replace(unscheduled.text, `\.? (no new claims to deallocate|preemption:).*`, "")

_pending_message := "not scheduled yet" if {
	node.name == ""
} else := $"init container {running[0]} is running" if {
	running := [c.name | some c in containers.statuses; c.state.running; c.path[1] == "initContainerStatuses"]
	running != []
} else := lower_first if {
	events := snapshot.events(input)
	last := events[count(events) - 1]
	last.reason == "Pulling"
	lower_first := replace(last.message, "Pulling", "pulling")
} else := "its containers are being created"

_unready_message := probes[count(probes) - 1] if {
	probes := [event.message |
		some event in snapshot.events(input)
		event.reason == "Unhealthy"
		snapshot.time(event.last) >= snapshot.time(unready_since)
	]
	probes != []
} else := condition.get("Ready").text if {
	condition.get("Ready")
} else := "running, with no Ready condition yet"
