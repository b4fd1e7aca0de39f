# METADATA
# title: OpenShift MachineHealthCheck
# description: >-
#   It fails when so many machines are unhealthy that it may no longer replace them. A cluster without a machine
#   provider runs no controller for it, so an old one that has no status and no machines is Unchecked.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/machine/v1beta1/types_machinehealthcheck.go
# custom:
#   project: OpenShift
#   kinds:
#     machine.openshift.io: [MachineHealthCheck]
#   context: [Machine.machine.openshift.io]
package openshift.machine_health_check

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle(_paused | {_unconditioned}) if {
	condition.all("status.conditions") == {}
	_unconditioned
} else := standard.judge_with({"ready": ["RemediationAllowed"]}, _paused)

# Early versions of the controller write only the counts.
_unconditioned := finding.at(finding.healthy("MachinesHealthy", "all are healthy"), "status.currentHealthy") if {
	field.number("status.currentHealthy", -1) == field.number("status.expectedMachines", -2)
} else := finding.unchecked("NoMachines", "it has no status, and selects no machine") if {
	field.map("status") == {}
	snapshot.age(field.text("metadata.creationTimestamp")) >= 600
	snapshot.list({"group": input.group, "kind": "Machine", "selector": field.map("spec.selector"), "limit": 1}) == []
}

_paused contains finding.at(finding.suspended("Paused", "the paused annotation is set"), path) if {
	path := ["metadata", "annotations", "cluster.x-k8s.io/paused"]
	field.has(path)
}
