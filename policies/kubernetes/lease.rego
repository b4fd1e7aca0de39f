# METADATA
# title: Leader Lease
# description: >-
#   Degraded if the controller manager, the scheduler, or an operator whose pod still runs has not renewed its Lease
#   for ten minutes, while the nodes have renewed theirs. A Lease whose holder is gone says nothing.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/client-go/tools/leaderelection/leaderelection.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/cmd/kube-controller-manager/app/controllermanager.go
# custom:
#   project: Kubernetes
#   checks:
#     coordination.k8s.io: [Lease]
#   context: [Node, Pod]
#   reasons:
#     LeaderSilent:
#       meaning: No replica of this controller leads, so nothing acts on its objects, and their status is out of date.
#       next: Read the log of its pod; an expired client certificate is a common cause. Then restart it.
package kubernetes.lease

import data.kubernetes.leaders
import data.lib.edge

findings contains {
	"status": "Degraded", "reason": "LeaderSilent", "impact": "down", "path": "spec.renewTime", "since": _renewed,
	"message": $"{_leader} last renewed it at {_renewed}, while the nodes kept reporting",
} if {
	input.namespace != "kube-node-lease"
	leaders.is_silent(snapshot.get(input))
	_leader
}

edges contains edge.explains(pod) if {
	_is_control_plane
	some pod in snapshot.list({"group": "", "kind": "Pod", "labels": {"component": input.name}, "limit": 5})
}

edges contains edge.explains(_holder)

_renewed := field.text("spec.renewTime")

_is_control_plane if {
	input.namespace == "kube-system"
	input.name in {"kube-controller-manager", "kube-scheduler"}
}

_leader := input.name if {
	_is_control_plane
} else := $"pod {_holder.name}, which still runs," if {
	other.text(_holder, "status.phase") == "Running"
	not _leads_elsewhere
}

# An election names its candidates by host and a random id. Other holders may use a Lease as a lock, and drop it.
_holder := snapshot.get({"group": "", "kind": "Pod", "name": name}) if {
	[name, id] := split(field.text("spec.holderIdentity"), "_")
	regex.match(`^[0-9a-f-]{36}$`, id)
	not _is_successor({"group": "", "kind": "Pod", "name": name})
}

# A StatefulSet gives a new pod the old name, and a new version may elect under another Lease or not at all.
_is_successor(pod) if snapshot.time(other.text(pod, "metadata.creationTimestamp")) > snapshot.time(_renewed)

# A process may run an election for each thing that it manages, and end one when that thing is gone.
_leads_elsewhere if {
	some lease in snapshot.list({
		"group": "coordination.k8s.io", "kind": "Lease",
		"where": {"spec.holderIdentity": field.text("spec.holderIdentity")},
	})
	not leaders.is_silent(lease)
}
