# METADATA
# title: Cluster API MachineDeployment, MachineSet and MachinePool
# description: >-
#   The wanted number of Machines must be ready and up to date. Too few is Progressing while Machines are still
#   joining, and Degraded when ones that had joined are lost. A MachineDeployment's spec.paused holds only rollouts.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/core/reconcilers/machinedeployment/machinedeployment_status.go
# custom:
#   project: Cluster API
#   kinds:
#     cluster.x-k8s.io: [MachineDeployment, MachineSet, MachinePool]
#   context: [Cluster.cluster.x-k8s.io, MachineDeployment.cluster.x-k8s.io, MachineSet.cluster.x-k8s.io,
#     Machine.cluster.x-k8s.io]
#   reasons:
#     NotAvailable:
#       meaning: Fewer Machines are available than the rollout strategy allows.
#       next: Look at the Machines that are not ready.
#     RollingOut:
#       meaning: Machines are being replaced with ones that match the spec.
#       next: Wait. If it stalls, look at the newest Machine, and at Machines that cannot be drained.
package clusterapi.machine_group

import data.clusterapi.family
import data.clusterapi.replicas
import data.clusterapi.styles
import data.clusterapi.verdict
import data.lib.edge
import data.lib.finding

findings := {finding.at(finding.suspended("Paused", "spec.paused holds rollouts"), "spec.paused")} if {
	input.kind == "MachineDeployment"
	family.rollout_held
	every f in _found {
		_settled(f)
	}
} else := _found

notes := verdict.remarks(findings)

polarity := verdict.polarity

# Templates of old MachineSets are often cleaned up, so one counts only while Machines must be made from it.
requires contains family.absent($"spec.template.spec.{path}", styles.new.ScalingUp) if {
	_needs_machines
	some path in ["infrastructureRef", "bootstrap.configRef"]
}

edges contains edge.blocks(machine) if some machine in _machines

edges contains edge.blocks(family.reference($"spec.template.spec.{path}")) if {
	input.kind == "MachinePool"
	some path in ["infrastructureRef", "bootstrap.configRef"]
}

_found := verdict.judge(_profile, replicas.judge(_profile) | _own)

# The observed generation stays behind for as long as the template is absent.
_own contains finding.live(finding.origin(finding.from("Progressing", styles.new.ScalingUp))) if requires != set()

# Available only counts the Machines, and MachinesReady says what is wrong with them.
_own contains finding.origin(object.union(finding.from("Degraded", c), {"message": $"{c.text}: {why.message}"})) if {
	_profile.established
	c := styles.new.Available
	c.status == "False"
	why := styles.new.MachinesReady
	why.status != "True"
	why.message != ""
}

# For a moment after an edit, status has the new generation and the old counts.
_own contains finding.vague(finding.progressing("RollingOut", $"Machine {machine.name} is not up to date")) if {
	input.kind == "MachineDeployment"
	not family.rollout_held
	some machine in _machines
	other.condition(machine, "UpToDate").status == "False"
}

_needs_machines if styles.new.ScalingUp.status == "True"

_needs_machines if {
	styles.new.RollingOut.status == "True"
	not family.rollout_held
}

_settled(f) if f.status == "Healthy"

_settled(f) if f.reason == "StaleGeneration"

_summary := object.get({"MachineSet": ["MachinesReady"]}, input.kind, ["Available"])

_profile := {"summary": _summary, "established": true} if {
	_had_machines
	not _joining
} else := {"summary": _summary}

_machines := family.machines({$"cluster.x-k8s.io/{label}-name": input.name}) if {
	label := {"MachineDeployment": "deployment", "MachineSet": "set", "MachinePool": "pool"}[input.kind]
}

# These kinds have no marker for "has worked before", so it is read from what else they show.
_had_machines if styles.new.MachinesReady.status == "False"

_had_machines if verdict.node_is_silent(styles.new.MachinesReady)

_had_machines if styles.new.Remediating.status == "True"

_had_machines if {
	changed := snapshot.time(verdict.summary({"summary": _summary}).since)
	changed - snapshot.time(field.text("metadata.creationTimestamp")) > 600
}

_joining if family.cluster_is_new

_joining if {
	not styles.new.Remediating.status == "True"
	some name in ["ScalingUp", "RollingOut"]
	styles.new[name].status == "True"
}

_joining if styles.new.MachinesReady.status == "True"

_joining if verdict.still_joining(styles.new.MachinesReady)

_joining if {
	some machine in _machines
	not other.has(machine, "status.nodeRef")
}
