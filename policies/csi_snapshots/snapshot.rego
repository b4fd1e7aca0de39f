# METADATA
# title: Volume snapshots
# description: >-
#   A snapshot must be ready to use. The controller retries after an error, and clears it on success. One that nobody
#   has answered for in an hour is Degraded.
# related_resources:
#   - ref: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/client/apis/volumesnapshot/v1/types.go
#   - ref: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/pkg/common-controller/snapshot_controller.go
#   - ref: https://github.com/kubernetes-csi/external-snapshotter/blob/afb2f0d85e00e40cda621549d56fda11ccd3558b/pkg/common-controller/snapshot_controller_base.go
# custom:
#   project: CSI snapshots
#   kinds:
#     snapshot.storage.k8s.io: [VolumeSnapshot, VolumeSnapshotContent]
#     groupsnapshot.storage.k8s.io: [VolumeGroupSnapshot, VolumeGroupSnapshotContent]
#   no_health:
#     snapshot.storage.k8s.io: [VolumeSnapshotClass]
#     groupsnapshot.storage.k8s.io: [VolumeGroupSnapshotClass]
#   reasons:
#     NoStatus:
#       meaning: Nothing has taken the snapshot on.
#       next: Check that the snapshot controller is installed, and that the class's driver runs with its snapshotter.
package csi_snapshots.snapshot

import data.lib.absence
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_verdict})

# The controller quotes the API server's words within quotes.
requires contains absence.requirement(target, replace(_error, `\`, ""), path) if {
	_verdict.status == "Degraded"
	some path, kind in {
		"spec.source.persistentVolumeClaimName": {"group": "", "kind": "PersistentVolumeClaim"},
		"spec.volumeSnapshotClassName": {"group": "snapshot.storage.k8s.io", "kind": "VolumeSnapshotClass"},
	}
	target := object.union(kind, {"name": field.text(path)})
}

edges contains edge.blocks({"group": input.group, "kind": $"{input.kind}Content", "name": name}) if {
	name := field.text($"status.bound{input.kind}ContentName")
	name != ""
}

edges contains edge.explains({"group": "", "kind": "PersistentVolumeClaim", "name": name}) if {
	name := field.text("spec.source.persistentVolumeClaimName")
	name != ""
}

_verdict := finding.at(finding.healthy("ReadyToUse", "it can be restored from"), "status.readyToUse") if {
	field.flag("status.readyToUse")
} else := finding.at(finding.progressing("Retrying", _error), "status.error") if {
	# An ordinary snapshot may meet a claim that is not bound yet, or lose a race between its two controllers.
	regex.match(`is not yet bound to a PV|the object has been modified`, _error)
	snapshot.age(field.text("metadata.creationTimestamp")) < 600
} else := finding.since(finding.at(failure, "status.error"), field.text("status.error.time")) if {
	field.map("status.error") != {}
	failure := finding.degraded("SnapshotError", finding.first_text([_error, "it has failed"]))
} else := finding.at(finding.progressing("NotReadyToUse", "it is still being taken"), "status.readyToUse") if {
	field.has("status.readyToUse")
} else := finding.stuck_after(object.union(lifecycle.no_status, {"message": _unserved}), "1h")

_error := field.text("status.error.message")

# Many clusters have the definitions and no snapshot controller. A driver may block while it cuts a snapshot.
default _unserved := "no snapshot controller has reported on it"

_unserved := $"the driver {field.text("spec.driver")} has not reported on it" if field.has("spec.driver")
