# METADATA
# description: Compares the replica counts of a group of Machines with its spec.
package clusterapi.replicas

import data.clusterapi.family
import data.clusterapi.verdict
import data.lib.counts
import data.lib.finding

# Beside a summary condition only the counts that are written can object. Without one, the counts are the evidence.
judge(profile) := _short if {
	verdict.summarised(profile)
} else := _short if {
	_short != set()
} else := {_count_finding |
	some path in ["status.replicas", "status.observedGeneration"]
	field.has(path)
}

_wanted := field.number("status.replicas", 0) if {
	field.has(["metadata", "annotations", "cluster.x-k8s.io/replicas-managed-by"])
} else := field.number("spec.replicas", field.number("status.replicas", 1))

_short contains finding.at(finding.progressing(reason, $"{observed} {what}, {_wanted} wanted"), path) if {
	some [path, reason, what] in [
		["status.readyReplicas", "MachinesNotReady", "Machines ready"],
		["status.replicas", "Scaling", "Machines"],
	]
	observed := field.number(path, _wanted)
	observed != _wanted
}

_short contains counts.short("RollingOut", counts.at(path, _wanted, "Machines up to date")) if {
	not family.rollout_held
	some path in ["status.updatedReplicas", "status.upToDateReplicas"]
	field.has(path)
}

_count_finding := counts.enough("MachinesReady", counts.of(_wanted, _wanted, "Machines ready", "status")) if {
	field.number("status.readyReplicas", 0) == _wanted
} else := finding.at(finding.progressing("MachinesNotReady", $"0 Machines ready, {_wanted} wanted"), "status")
