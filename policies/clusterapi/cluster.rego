# METADATA
# title: Cluster API Cluster
# description: >-
#   Available, or Ready in the old style, must be True with no work under way. Available False is an outage once the
#   control plane has been initialised, and provisioning before that. The phase is no proof of health.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/api/core/v1beta2/cluster_types.go
# custom:
#   project: Cluster API
#   kinds:
#     cluster.x-k8s.io: [Cluster]
#   no_health:
#     cluster.x-k8s.io: [MachineDrainRule]
#     clusterctl.cluster.x-k8s.io: [Provider, Metadata]
#   context: [Machine.cluster.x-k8s.io, MachineDeployment.cluster.x-k8s.io, MachinePool.cluster.x-k8s.io]
#   reasons:
#     NotAvailable:
#       meaning: The infrastructure, the control plane or too many workers are not available.
#       next: The message lists each part. Add the control plane and Machines to the dump to see the cause.
#     ReconcileFailed:
#       meaning: The topology could not be turned into objects.
#       next: Check spec.topology against the variables and templates of its ClusterClass.
#     Resuming:
#       meaning: The pause is over, and the status still dates from before it.
#       next: Wait. If nothing moves, check that the Cluster API controllers run.
#     Paused:
#       meaning: No controller acts on this cluster, as during clusterctl move, and its status is frozen.
#       next: Clear spec.paused or the cluster.x-k8s.io/paused annotation to resume.
package clusterapi.cluster

import data.clusterapi.family
import data.clusterapi.styles
import data.clusterapi.verdict
import data.lib.edge
import data.lib.finding

findings := verdict.judge(_profile, _topology)

notes := verdict.remarks(findings)

polarity := verdict.polarity

edges contains edge.blocks(family.reference(path)) if some path in ["spec.controlPlaneRef", "spec.infrastructureRef"]

edges contains edge.blocks(machine) if some machine in family.machines({"cluster.x-k8s.io/cluster-name": input.name})

requires contains family.absent("spec.controlPlaneRef", styles.new.ControlPlaneAvailable)

requires contains family.absent("spec.infrastructureRef", styles.new.InfrastructureReady)

# Workers join some minutes after the control plane first answers.
default _profile := {"summary": ["Available"], "established": true}

_profile := {"summary": ["Available"]} if {
	not family.initialised(snapshot.get(input))
} else := {"summary": ["Available"]} if {
	milestone := styles.new.ControlPlaneInitialized
	verdict.false_since_before(styles.new.Available, milestone)
	snapshot.age(milestone.since) < 1800
} else := {"summary": ["Available"], "patience": "20m"} if {
	_only_workers_lack
	_workers_are_changing
}

# Each part that is not available has a line of its own in the message.
_only_workers_lack if regex.find_n(`(?m)^\* \w+`, styles.new.Available.message, -1) == ["* WorkersAvailable"]

# A group of workers that is being added or removed counts as unavailable.
_workers_are_changing if styles.new.WorkerMachinesReady.status == "True"

_workers_are_changing if {
	c := styles.new.WorkerMachinesReady
	not verdict.node_is_silent(c)
	verdict.still_joining(c)
}

_workers_are_changing if {
	groups := regex.find_n(`\* Machine(Deployment|Pool)s? [^:]+: .*`, styles.new.Available.message, -1)
	groups != []
	every group in groups {
		endswith(group, "Deletion in progress")
	}
}

_topology contains finding.from(object.get({"ReconcileFailed": "Degraded"}, c.reason, "Progressing"), c) if {
	c := styles.new.TopologyReconciled
	c.status == "False"
	not endswith(c.reason, "UpgradeDeferred")
}
