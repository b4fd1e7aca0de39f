# METADATA
# title: Longhorn Volume
# description: >-
#   An attached volume is as healthy as its robustness says. A detached one has no known robustness, and is fine
#   unless it is faulted or its replicas cannot be scheduled.
# related_resources:
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/volume.go
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/controller/volume_controller.go
# custom:
#   project: Longhorn
#   context: [Engine.longhorn.io, Node.longhorn.io, Replica.longhorn.io]
#   kinds:
#     longhorn.io: [Volume]
#   no_health:
#     longhorn.io: [BackupVolume, Orphan, RecurringJob, Setting, SupportBundle, VolumeAttachment]
#   reasons:
#     ExpansionFailed:
#       meaning: The volume is to grow, and its engine cannot do that.
#       next: Check that the disks of all its replicas have room.
package longhorn.volume

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.phases
import data.longhorn.api

findings := lifecycle.settle(_own)

# A failed replica has the name of its node, so one node that is down is the one cause of all its volumes.
edges contains edge.explains({"group": input.group, "kind": "Node", "name": node}) if {
	some replica in snapshot.owned(input)
	replica.kind == "Replica"
	other.text(replica, "status.currentState") != "running"
	node := other.text(replica, "spec.nodeID")
}

_own contains phases.judge({
	"field": "status.state",
	"healthy": ["attached", "detached"],
	"progressing": ["creating", "attaching", "detaching", "deleting"],
})

_own contains finding.at(_robustness, "status.robustness")

_own contains finding.at(finding.progressing("RobustnessUnknown", "attached, but not yet checked"), "status.state") if {
	field.text("status.state") == "attached"
	not field.text("status.robustness") in {"healthy", "degraded", "faulted"}
}

# A volume with all its replicas may still lack the local one that best-effort locality asks for.
_own contains finding.from("Degraded", c) if {
	c := _conditions.scheduled
	c.status == "False"
	field.text("status.robustness") != "healthy"
}

_own contains finding.from("Degraded", _conditions.restore) if _conditions.restore.code == "RestoreFailure"

_own contains finding.from("Degraded", c) if {
	c := _conditions.backingimageincompatible
	c.status == "True"
}

# A standby volume restores for as long as it lives.
_own contains finding.from("Progressing", c) if {
	not field.flag("status.isStandby")
	some name in ["restore", "waitforbackingimage"]
	c := _conditions[name]
	c.status == "True"
}

_own contains finding.at(finding.degraded("CloneFailed", "cloning has failed"), "status.cloneStatus.state") if {
	field.text("status.cloneStatus.state") == "failed"
}

_own contains finding.at(_expansion, "status.expansionRequired") if field.flag("status.expansionRequired")

_expansion := finding.degraded("ExpansionFailed", failure) if {
	failure := [other.text(engine, "status.lastExpansionError") |
		some engine in snapshot.owned(input)
		other.text(engine, "status.lastExpansionError") != ""
	][0]
} else := finding.progressing("Expanding", "it has not grown to the size in its spec yet")

_conditions := api.conditions_at(["status", "conditions"])

_by_robustness := {
	"degraded": finding.partial(finding.degraded("Degraded", "it has fewer healthy replicas than it should")),
	"faulted": finding.down(finding.degraded("Faulted", "it has no healthy replica")),
}

# More replicas in the spec make a volume degraded too, until the new ones are filled.
_robustness := finding.partial(finding.progressing("Rebuilding", "a new replica is being filled")) if {
	field.text("status.robustness") == "degraded"
	some engine in snapshot.owned(input)
	modes := [mode | some mode in other.map(engine, "status.replicaModeMap")]
	"WO" in modes
	not "ERR" in modes
	every replica in snapshot.owned(input) {
		other.text(replica, "spec.failedAt") == ""
	}
} else := _by_robustness[field.text("status.robustness")]
