# METADATA
# title: KubeVirt VirtualMachine
# description: >-
#   A machine that should run must be Ready; one that is paused or meant to be off is Suspended. The observed
#   generation is that of the running instance, which lags until a restart, so it is not used.
# related_resources:
#   - ref: https://github.com/kubevirt/api/blob/c3275b31894bb048f950e10ee31218ff5ba45c3f/core/v1/types.go
#   - ref: https://github.com/kubevirt/kubevirt/blob/d923fdb815cd2016ddaebdaaa51db04133576d72/pkg/virt-controller/watch/vm/vm.go
# custom:
#   project: KubeVirt
#   context: [DataVolume.cdi.kubevirt.io]
#   kinds:
#     kubevirt.io: [VirtualMachine]
#   no_health:
#     kubevirt.io: [VirtualMachineInstancePreset]
#     instancetype.kubevirt.io:
#       - VirtualMachineInstancetype
#       - VirtualMachineClusterInstancetype
#       - VirtualMachinePreference
#       - VirtualMachineClusterPreference
#     migrations.kubevirt.io: [MigrationPolicy]
#   reasons:
#     PausedIOError:
#       meaning: The guest was frozen because a disk failed or is full.
#       next: Look at its volumes and their storage.
package kubevirt.virtual_machine

import data.kubevirt.claims
import data.kubevirt.pauses
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle_unversioned(_found)

notes contains finding.note_when("RestartRequired", "True")

requires := claims.required

edges contains edge.blocks({"kind": kind, "name": name}) if {
	some i, _ in field.list("spec.template.spec.volumes")
	some kind, path in {"DataVolume": "dataVolume.name", "PersistentVolumeClaim": "persistentVolumeClaim.claimName"}
	name := field.text($"spec.template.spec.volumes.{i}.{path}")
	name != ""
}

_found contains f if {
	some f in standard.observe({"ready": ["Ready"], "waiting": ["*"]})
}

_found contains finding.live(f) if {
	some f in standard.observe({"bad": ["Failure", "ManualRecoveryRequired"]})
}

_found contains pauses.found

_found contains finding.at(finding.suspended("Stopped", "it is not meant to be running"), "spec") if {
	_printed in {"Stopped", ""}
	field.has("status")
	not condition.is("Ready", "True")
	_may_be_off
}

_found contains finding.at(finding.degraded(_printed, _why), "status.printableStatus") if {
	regex.match(`Err|BackOff`, _printed)
	not claims.awaited
}

_found contains claims.awaited

# The conditions that it copies from its instance have the words.
_why := finding.first_text(array.concat(
	[c.message | some name in ["Synchronized", "PodScheduled"]; c := condition.get(name); c.status == "False"],
	[$"its status is {_printed}"],
))

_printed := field.text("status.printableStatus")

_may_be_off if field.value("spec.running") == false

_may_be_off if field.text("spec.runStrategy") in {"Halted", "Manual", "Once", "RerunOnFailure"}
