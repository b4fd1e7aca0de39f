# METADATA
# title: KubeVirt VirtualMachineInstance
# description: A running instance must be Ready. Succeeded means that the guest shut itself down.
# related_resources:
#   - ref: https://github.com/kubevirt/api/blob/c3275b31894bb048f950e10ee31218ff5ba45c3f/core/v1/types.go
#   - ref: https://github.com/kubevirt/kubevirt/blob/d923fdb815cd2016ddaebdaaa51db04133576d72/pkg/virt-controller/watch/vmi/datavolumes.go
# custom:
#   project: KubeVirt
#   kinds:
#     kubevirt.io: [VirtualMachineInstance]
#   reasons:
#     PausedIOError:
#       meaning: The guest was frozen because a disk failed or is full.
#       next: Look at its volumes and their storage.
package kubevirt.instance

import data.kubevirt.claims
import data.kubevirt.pauses
import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": "status.phase",
		"message": "status.reason",
		"healthy": ["Running", "Succeeded"],
		"progressing": ["Pending", "Scheduling", "Scheduled", "WaitingForSync"],
		_failure: ["Failed"],
	}},
	_own,
)

requires := claims.required

_own contains claims.awaited

_own contains f if {
	field.text("status.phase") == "Running"
	some f in standard.observe({"ready": ["Ready"], "waiting": ["*"]})
}

_own contains pauses.found

_own contains finding.from("Degraded", c) if {
	c := condition.get("Synchronized")
	c.status == "False"
	not field.text("status.phase") in {"Running", "Succeeded"}
	not claims.awaited
}

# KubeVirt calls this an error at once: the owning VirtualMachine shows ErrorUnschedulable.
_own contains finding.from("Degraded", c) if {
	c := condition.get("PodScheduled")
	c.status == "False"
	c.reason == "Unschedulable"
}

_own contains finding.stuck_after(finding.cause(finding.from("Progressing", c)), "5m") if {
	c := condition.get("PodScheduled")
	c.status == "False"
	c.reason != "Unschedulable"
}

default _failure := "terminal"

# An owner starts another instance, as in a crash loop.
_failure := "degraded" if field.list("metadata.ownerReferences") != []
