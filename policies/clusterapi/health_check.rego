# METADATA
# title: Cluster API MachineHealthCheck
# description: >-
#   RemediationAllowed must be True and every watched Machine healthy. Machines that the dump shows to be still
#   joining make it Progressing instead of Degraded.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/api/core/v1beta2/machinehealthcheck_types.go
# custom:
#   project: Cluster API
#   kinds:
#     cluster.x-k8s.io: [MachineHealthCheck]
#   context: [Cluster.cluster.x-k8s.io, Machine.cluster.x-k8s.io]
#   reasons:
#     TooManyUnhealthy:
#       meaning: So many Machines are unhealthy that none is being replaced.
#       next: Look for a shared cause, such as the network or the machine image.
#     UnhealthyMachines:
#       meaning: Some watched Machines have no healthy Node.
#       next: Look at the Machines in status.targets.
package clusterapi.health_check

import data.clusterapi.family
import data.clusterapi.styles
import data.clusterapi.verdict
import data.lib.counts
import data.lib.edge
import data.lib.finding

findings := verdict.judge(_profile, _own)

edges contains edge.explains(machine) if some machine in _targets

default _profile := {"summary": ["RemediationAllowed"], "established": true}

_profile := {"summary": ["RemediationAllowed"]} if {
	_joining
}

_expected := field.number("status.expectedMachines", 0)

_healthy := field.number("status.currentHealthy", 0)

_tally := counts.of(_healthy, _expected, "Machines are healthy", "status")

_own contains counts.enough("MachinesHealthy", _tally) if _reported

_own contains finding.at(_shortfall, "status.expectedMachines") if _healthy < _expected

# The old style gives this severity Warning, which elsewhere is routine.
_own contains finding.headline(finding.from("Degraded", c)) if {
	not styles.new.RemediationAllowed
	c := styles.old.RemediationAllowed
	c.status == "False"
	not _joining
}

_reported if field.has("status.expectedMachines")

_reported if styles.old.RemediationAllowed.status == "True"

_shortfall := finding.progressing("MachinesJoining", _tally.text) if {
	_joining
} else := finding.partial(finding.degraded("UnhealthyMachines", _tally.text))

_joining if family.cluster_is_new

_joining if {
	_healthy < _expected
	count({machine | some machine in _targets; not other.has(machine, "status.nodeRef")}) >= _expected - _healthy
}

_targets contains snapshot.get({"group": "cluster.x-k8s.io", "kind": "Machine", "name": name}) if {
	some name in field.list("status.targets")
	is_string(name)
	name != ""
}
