# METADATA
# title: PersistentVolumeClaim
# description: >-
#   Healthy when Bound and as large as it asks. Why a claim is Pending is told by its Events, and by a comparison with
#   the volumes. One that binds on first use, and that no pod uses, is Suspended.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/volume/persistentvolume/pv_controller.go
# custom:
#   project: Kubernetes
#   kinds:
#     core: [PersistentVolumeClaim]
#   context: [Event, PersistentVolume, StorageClass.storage.k8s.io]
#   reasons:
#     ProvisioningFailed:
#       meaning: No volume could be made for the claim.
#       next: Check that the StorageClass exists and its driver runs. A claim's class cannot be changed; make it anew.
#     Pending:
#       meaning: The claim has no volume yet.
#       next: Read its Events. With no class and no default class, it waits for a volume made by hand.
#     NotResized:
#       meaning: The claim asks for more than its volume has, and no driver has begun to grow it.
#       next: Check that the storage driver can expand volumes, and that its resizer runs.
#     ResizeInfeasible:
#       meaning: The storage driver has refused the new size.
#       next: Request a size that the storage allows. It may be lowered again, to no less than the volume has.
#     Lost:
#       meaning: The volume that the claim was bound to is gone.
#       next: Restore the PersistentVolume, or make the claim anew from a backup.
package kubernetes.claim

import future.keywords.not

import data.kubernetes.claim_resize
import data.kubernetes.claim_volumes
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
	not claim_volumes.class_has_volumes
}

edges contains edge.blocks(pod) if {
	_awaits_consumer
	not _finds_no_volume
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
} else := finding.down(_at_phase(finding.degraded("Lost", "its volume is gone"))) if {
	_phase == "Lost"
} else := finding.since(_at_phase(_pending), field.text("metadata.creationTimestamp")) if {
	_phase == "Pending"
} else := _at_phase(finding.unknown("Unknown", $"status.phase is {_phase}")) if {
	_phase != ""
} else := lifecycle.no_status

_at_phase(f) := finding.at(f, "status.phase")

_bound := claim_resize.state(_in_use) if {
	claim_resize.state(_in_use)
} else := finding.healthy("Bound", "bound to a volume")

default _in_use := false

_in_use if {
	condition.is("FileSystemResizePending", "True")
	some pod in _users
	other.text(pod, "status.phase") == "Running"
}

_pending := _compared(finding.degraded(_failure.reason, _failure.message)) if {
	_failure
} else := common.bounded(_compared(finding.progressing("WaitForFirstConsumer", _by_hand))) if {
	_awaits_consumer
	_finds_no_volume
} else := finding.suspended("WaitForFirstConsumer", "binds on first use, and no pod in the dump uses it") if {
	_awaits_consumer
	_users == []
	not _last_event.reason == "WaitForPodScheduled"
} else := finding.progressing("WaitForFirstConsumer", "binds once its pod has been scheduled") if {
	_awaits_consumer
} else := common.bounded(_compared(finding.progressing("Pending", _last_event.message))) if {
	# Nothing provisions a claim that has no class.
	_last_event.reason == "FailedBinding"
} else := common.bounded(_compared(finding.progressing("Pending", _by_hand))) if {
	_is_static
	claim_volumes.nearest
} else := common.bounded(finding.advise(finding.progressing("Pending", message), next)) if {
	_silent_driver
	message := $"provisioner {_silent_driver} has not taken it up"
	next := "Check that the storage driver is installed and its controller runs, or use a class whose driver does."
} else := common.bounded(finding.progressing("Pending", $"the dump has StorageClasses, but not {_class.name}")) if {
	_class_seems_absent
} else := finding.progressing("Pending", _last_event.message) if {
	_last_event
} else := finding.progressing("Pending", "not bound to a volume yet") if {
	snapshot.get(_class)
} else := finding.progressing("Pending", "not bound yet; its Events or StorageClass would tell if it only awaits a pod")

_by_hand := "nothing provisions a volume for it"

# Where volumes are made by hand, what is wrong with the nearest says more than the controller does.
_compared(f) := finding.cause(object.union(f, {"message": nearest.text, "next": nearest.next})) if {
	_is_static
	nearest := claim_volumes.nearest
} else := f

_is_static if _class.name == ""

_is_static if field.text("spec.volumeName") != ""

_is_static if other.text(_class, "provisioner") == "kubernetes.io/no-provisioner"

_is_static if {
	_class_is_absent
	claim_volumes.class_has_volumes
}

# The scheduler binds such a claim, and so it is the one to say that no volume suits.
_finds_no_volume if {
	_is_static
	some pod in _users
	contains(other.condition(pod, "PodScheduled").message, "find available persistent volumes")
}

# The controller keeps saying that it waits for the driver. A driver that runs writes Events of its own.
_silent_driver := common.captures(`provisioner ['"]([^'"]+)['"]`, _last_event.message)[0][1] if {
	_last_event.reason == "ExternalProvisioning"
	every event in _events {
		not startswith(event.reason, "Provisioning")
	}
} else := driver.name if {
	_events == []
	driver := {"group": "storage.k8s.io", "kind": "CSIDriver", "name": other.text(_class, "provisioner")}
	not contains(driver.name, "/")
	snapshot.holds(driver)
	not snapshot.get(driver)
}

_class := {"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "namespace": "", "name": claim_volumes.class_name}

_class_is_absent if snapshot.collected(_class)

_class_is_absent if _denies_class(_failure)

# The lack of a class in a List proves nothing, but it does explain a claim that has waited for long.
_class_is_absent if {
	_class_seems_absent
	snapshot.age(field.text("metadata.creationTimestamp")) > 600
}

_class_seems_absent if {
	_class.name != ""
	_events == []
	snapshot.holds(_class)
	not snapshot.get(_class)
}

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
