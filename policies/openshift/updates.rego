# METADATA
# description: What an update of the cluster excuses in its operators, and for how long.
package openshift.updates

import data.lib.finding

# Operands restart and nodes reboot in every update, so a young failure is a wait. The cluster version operator gives a
# degraded operator 40 minutes. An outage gets as long as the only node of a cluster may take to come back.
weigh(f, rolling_out) := wait(f, "15m") if {
	endswith(_failed_type(f), "Available")
	true in {rolling_out, underway}
} else := finding.cause(wait(f, "40m")) if {
	endswith(_failed_type(f), "Degraded")
	underway
	not _failing
} else := f

wait(f, bound) := finding.stuck_after(object.union(f, {"status": "Progressing"}), bound)

default underway := false

# A first installation is no update. The workers are updated after the version has been applied.
underway if {
	_is(_version, "Available")
	_is(_version, "Progressing")
}

underway if {
	some pool in pools
	_is(pool, "Updating")
	not _is(pool, "Degraded")
}

pools := snapshot.list({"group": "machineconfiguration.openshift.io", "kind": "MachineConfigPool", "namespace": "*"})

_version := snapshot.list({"group": "config.openshift.io", "kind": "ClusterVersion", "namespace": "*"})[0]

_failing if {
	c := other.condition(_version, "Failing")
	c.status == "True"
	not endswith(c.reason, "NotAvailable")
}

_is(ref, name) if other.condition(ref, name).status == "True"

_failed_type(f) := field.text(array.concat(f.path, ["type"])) if {
	f.status == "Degraded"
	is_array(f.path)
}
