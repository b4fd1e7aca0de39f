# METADATA
# title: Gardener Etcd
# description: >-
#   status.ready must be true, with quorum, every member ready and, where there is a backup, BackupReady True.
#   Scaled to zero it is hibernated, and its conditions are no longer checked.
# related_resources:
#   - ref: https://github.com/gardener/etcd-druid/blob/v0.37.1/api/core/v1alpha1/etcd.go
#   - ref: https://github.com/gardener/etcd-druid/tree/v0.37.1/internal/health/condition
# custom:
#   project: Gardener
#   kinds:
#     druid.gardener.cloud: [Etcd]
#   reasons:
#     QuorumLost:
#       meaning: Half of the members or more are not ready, so etcd serves nothing.
#       next: Look at the etcd Pods and their volumes.
#     BackupFailed:
#       meaning: Snapshots are no longer being taken.
#       next: Read the log of the backup-restore container, and check the bucket's credentials.
package gardener.etcd

import data.gardener.state
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle_failures_first(union({state.operation, state.requested, _members}))

polarity := {"ClusterIDMismatch": "negative"}

_members := {finding.at(finding.suspended("ScaledToZero", "spec.replicas is 0"), "spec.replicas")} if {
	field.number("spec.replicas", 1) == 0
} else := _running

_running contains finding.headline(_judged(condition.get("Ready")))

_running contains _judged(condition.get(name)) if {
	some name in ["AllMembersReady", "AllMembersUpdated", "BackupReady", "DataVolumesReady"]
}

_running contains finding.when("ClusterIDMismatch", "True", "Degraded")

_running contains finding.at(finding.healthy("Ready", "status.ready is true"), "status.ready") if {
	field.flag("status.ready")
}

_running contains finding.vague(finding.at(finding.progressing("NotReady", message), "status.ready")) if {
	not field.flag("status.ready")
	not condition.is("Ready", "Unknown")
	message := "status.ready is not true"
}

_judged(c) := finding.from("Progressing", c) if {
	c.status != "True"
	_expected(c)
} else := state.health(c)

_expected(c) if c.reason == "NotChecked"

_expected(c) if c.type == "AllMembersUpdated"

# A rolling update takes one member down at a time.
_expected(c) if {
	c.type == "AllMembersReady"
	condition.is("AllMembersUpdated", "False")
}

_expected(_) if {
	field.text("status.lastOperation.type") == "Create"
	field.text("status.lastOperation.state") != "Succeeded"
}
