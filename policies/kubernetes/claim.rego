# METADATA
# title: PersistentVolumeClaim
# description: >-
#   Healthy when Bound. Why a claim is Pending is told only in Events. One that binds on first use, and that no pod
#   uses, is Suspended.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/volume/persistentvolume/pv_controller.go
# custom:
#   project: Kubernetes
#   kinds:
#     core: [PersistentVolumeClaim]
#   context: [Event, StorageClass.storage.k8s.io]
#   reasons:
#     ProvisioningFailed:
#       meaning: No volume could be made for the claim.
#       next: Check that the StorageClass exists and its driver runs. A claim's class cannot be changed; make it anew.
#     Pending:
#       meaning: The claim has no volume yet.
#       next: Read its Events. With no class and no default class, it waits for a volume made by hand.
#     Lost:
#       meaning: The volume that the claim was bound to is gone.
#       next: Restore the PersistentVolume, or make the claim anew from a backup.
package kubernetes.claim

import future.keywords.not

import data.kubernetes.common
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := common.settle({_observed})

requires contains object.union(_class, {"message": "no such StorageClass", "path": "spec.storageClassName"}) if {
	_phase == "Pending"
	_class.name != ""
	field.text("spec.volumeName") == ""
	_class_is_absent
}

edges contains edge.blocks(pod) if {
	_awaits_consumer
	some pod in _users
}

edges contains edge.blames(pod, "ClaimInUse", $"still uses claim {input.name}") if {
	field.has("metadata.deletionTimestamp")
	some pod in _users
}

edges contains edge.blocks({"group": "", "kind": "PersistentVolume", "name": field.text("spec.volumeName")})

polarity := {"Resizing": "neutral", "FileSystemResizePending": "neutral", "ModifyingVolume": "neutral"}

_phase := field.text("status.phase")

_observed := _bound if {
	_phase == "Bound"
} else := finding.down(finding.terminal(_at_phase(finding.degraded("Lost", "its volume is gone")))) if {
	_phase == "Lost"
} else := finding.since(_at_phase(_pending), field.text("metadata.creationTimestamp")) if {
	_phase == "Pending"
} else := _at_phase(finding.unknown("Unknown", $"status.phase is {_phase}")) if {
	_phase != ""
} else := lifecycle.no_status

_at_phase(f) := finding.at(f, "status.phase")

_bound := finding.healthy("Bound", "bound to a volume") if {
	not field.has("status.conditions")
} else := finding.partial(finding.from("Degraded", errors[0])) if {
	errors := [c | some name, c in condition.all("status.conditions"); endswith(name, "Error"); c.status == "True"]
	errors != []
} else := finding.partial(finding.from("Progressing", condition.get("Resizing"))) if {
	condition.is("Resizing", "True")
} else := finding.healthy("Bound", "bound to a volume")

_pending := finding.degraded(_failure.reason, _failure.message) if {
	_failure
} else := finding.suspended("WaitForFirstConsumer", "binds on first use, and no pod in the dump uses it") if {
	_awaits_consumer
	_users == []
	not _last_event.reason == "WaitForPodScheduled"
} else := finding.progressing("WaitForFirstConsumer", "binds once its pod has been scheduled") if {
	_awaits_consumer
} else := common.bounded(finding.progressing("Pending", _last_event.message)) if {
	# Nothing provisions a claim that has no class.
	_last_event.reason == "FailedBinding"
} else := finding.progressing("Pending", _last_event.message) if {
	_last_event
} else := finding.progressing("Pending", "not bound to a volume yet") if {
	snapshot.get(_class)
} else := finding.progressing("Pending", "not bound yet; its Events or StorageClass would tell if it only awaits a pod")

_class := {
	"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "namespace": "",
	"name": finding.first_text([
		field.text(["metadata", "annotations", "volume.beta.kubernetes.io/storage-class"]),
		field.text("spec.storageClassName"),
	]),
}

_class_is_absent if snapshot.collected(_class)

_class_is_absent if _denies_class(_failure)

_denies_class(event) if regex.match(`storageclass.* not found`, event.message)

_events := snapshot.events(input)

_last_event := common.last(_events)

# The controller repeats that it waits for the driver, between the driver's own failures.
_told := [event | some event in _events; not event.reason in {"ExternalProvisioning", "Provisioning"}]

_failure := event if {
	event := common.last(_told)
	event.type == "Warning"
	not snapshot.age(event.last) > 1800
	not _mended(event)
}

_mended(event) if {
	_denies_class(event)
	snapshot.get(_class)
}

_awaits_consumer if {
	_phase == "Pending"
	not field.has(["metadata", "annotations", "volume.kubernetes.io/selected-node"])
	field.text("spec.volumeName") == ""
	_binds_late
}

_binds_late if other.text(_class, "volumeBindingMode") == "WaitForFirstConsumer"

_binds_late if _last_event.reason in {"WaitForFirstConsumer", "WaitForPodScheduled"}

_users := snapshot.list({
	"group": "", "kind": "Pod", "limit": 20,
	"where": {"spec.volumes.*.persistentVolumeClaim.claimName": input.name},
})
