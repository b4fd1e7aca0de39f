# METADATA
# description: Whether the holder of a leader Lease has fallen silent.
package kubernetes.leaders

controller_manager := {
	"group": "coordination.k8s.io", "kind": "Lease",
	"namespace": "kube-system", "name": "kube-controller-manager",
}

# A leader renews every few seconds. The measure is what the nodes wrote, and not the snapshot's time, which may be
# that of a later file. The margin allows for the time that a collector takes between the two.
is_silent(lease) if {
	renewed := other.text(lease, "spec.renewTime")
	snapshot.age(renewed) > _margin
	other.number(lease, "spec.leaseDurationSeconds", 15) < _margin / 2
	_heard_from_nodes - snapshot.time(renewed) > _margin
}

_margin := 600

_heard_from_nodes := max(_renewals | _heartbeats)

_renewals contains snapshot.time(other.text(lease, "spec.renewTime")) if {
	some lease in snapshot.list({
		"group": "coordination.k8s.io", "kind": "Lease",
		"namespace": "kube-node-lease", "limit": 20,
	})
}

# Nodes are listed apart from Leases, and in a bundle that may be half an hour later.
_heartbeats contains snapshot.time(other.condition(node, "Ready").lastHeartbeatTime) - 1800 if {
	some node in snapshot.list({"group": "", "kind": "Node", "namespace": "*", "limit": 20})
	is_string(other.condition(node, "Ready").lastHeartbeatTime)
}
