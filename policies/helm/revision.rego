# METADATA
# title: Helm release
# description: >-
#   Helm keeps each revision of a release in a Secret or a ConfigMap, whose labels give its status. The newest is
#   Degraded if it failed, and Progressing while it is pending, for an hour at most.
# related_resources:
#   - ref: https://github.com/helm/helm/blob/v3.19.0/pkg/storage/driver/secrets.go
#   - ref: https://github.com/helm/helm/blob/v3.19.0/pkg/release/status.go
# custom:
#   project: Helm
#   checks:
#     core: [ConfigMap, Secret]
#   reasons:
#     ReleaseFailed:
#       meaning: The last install, upgrade or rollback failed, and may have been applied in part.
#       next: Read why with `helm history`. Then upgrade again, or go back with `helm rollback`.
#     ReleasePending:
#       meaning: Helm is at work on the release, or was stopped while it was. Until that ends it refuses every upgrade.
#       next: If no helm is running, go back with `helm rollback`, or uninstall a release that was never installed.
package helm.revision

import data.lib.edge
import data.lib.finding
import data.lib.schedule

findings contains object.union(_meaning, {"path": "metadata.labels.status", "since": _since}) if {
	field.text("metadata.labels.owner") == "helm"
	_meaning
	_is_newest
}

# Whoever ran Helm knows why it failed.
edges contains edge.explains(driver) if {
	findings != set()
	some driver in _drivers
}

edges contains edge.explains(workload) if {
	findings != set()
	some kind in ["Deployment", "StatefulSet", "DaemonSet", "Job"]
	some workload in snapshot.list({"kind": kind, "labels": {"app.kubernetes.io/instance": _release}, "limit": 50})
	not _is_abandoned
}

_status := field.text("metadata.labels.status")

_release := field.text("metadata.labels.name")

_revision := field.number("metadata.labels.version", 0)

_message := $"revision {_revision} of Helm release {_release} is {_status}"

_meaning := finding.degraded("ReleaseFailed", $"revision {_revision} of Helm release {_release} failed") if {
	_status == "failed"
} else := finding.stuck_after(finding.progressing("ReleasePending", _message), "1h") if {
	_status in {"pending-install", "pending-upgrade", "pending-rollback", "uninstalling"}
}

_is_newest if {
	every revision in snapshot.list({"group": "", "kind": input.kind, "labels": {"owner": "helm", "name": _release}}) {
		other.number(revision, "metadata.labels.version", 0) <= _revision
	}
}

_created := field.text("metadata.creationTimestamp")

# An uninstall marks the revision that was deployed, however old that is.
_since := schedule.timestamp(modified) if {
	modified := field.number("metadata.labels.modifiedAt", 0)
	modified > snapshot.time(_created)
	modified < 4000000000
} else := _created

# Fixing the workloads would not end it.
_is_abandoned if {
	_status != "failed"
	snapshot.age(_since) >= 3600
}

_drivers contains {"group": "helm.sh", "kind": "Release", "name": _release}

_drivers contains driver if {
	some driver in snapshot.list({
		"group": "helm.toolkit.fluxcd.io", "kind": "HelmRelease", "namespace": "*",
		"where": {"status.storageNamespace": input.namespace, "status.history.*.name": _release},
	})
}
