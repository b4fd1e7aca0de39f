# METADATA
# title: Rook CephCluster
# description: >-
#   The operator's phase and Ceph's own health must both be good. Rook advances the observed generation only on
#   success, so a failure outranks a stale one.
# related_resources:
#   - ref: https://github.com/rook/rook/blob/d0c3b9ce6d64ff0c47074437aab7314b7adf7f2c/pkg/apis/ceph.rook.io/v1/types.go
#   - ref: https://github.com/rook/rook/blob/d0c3b9ce6d64ff0c47074437aab7314b7adf7f2c/pkg/operator/ceph/controller/conditions.go
#   - ref: https://github.com/rook/rook/blob/d0c3b9ce6d64ff0c47074437aab7314b7adf7f2c/pkg/operator/ceph/cluster/cephstatus.go
#   - ref: https://github.com/rook/rook/blob/d0c3b9ce6d64ff0c47074437aab7314b7adf7f2c/pkg/operator/ceph/reporting/reporting.go
# custom:
#   project: Rook
#   kinds:
#     ceph.rook.io: [CephCluster]
#   reasons:
#     IntervalMissed:
#       meaning: The operator no longer checks Ceph's health, so the health in the status is out of date.
#       next: Check that the Rook operator runs, and read its log.
#     ReconcileFailing:
#       meaning: The operator has met the same error for ten minutes, and reports it only in an Event.
#       next: Fix what the error names. The operator tries again by itself.
package rook.cluster

import data.lib.events
import data.lib.finding
import data.lib.lifecycle
import data.lib.schedule
import data.lib.standard

findings := standard.judge_with(
	{"live": true, "phase": {
		"field": _phase_path,
		"message": "status.message",
		"healthy": ["Ready", "Created", "Connected"],
		"progressing": ["Progressing", "Creating", "Updating", "Connecting", "Deleting"],
		"degraded": ["Failure", "Error"],
	}},
	_own,
)

_own contains finding.at(_unwell(reason, message), "status.ceph.health") if {
	health := field.text("status.ceph.health")
	reason := {"HEALTH_WARN": "CephHealthWarning", "HEALTH_ERR": "CephHealthError"}[health]
	details := [field.text(["status", "ceph", "details", name, "message"]) |
		some name, _ in field.map("status.ceph.details")
	]
	message := finding.first_text([concat("; ", details), health])
}

# Each try makes the phase Progressing again, and each check of Ceph's health makes it Ready.
_own contains finding.headline(events.retried("ReconcileFailing", ["ReconcileFailed"]))

# A failed reconcile leaves the phase at Progressing, and shows only in the older state field.
_own contains finding.live(finding.at(finding.degraded("Error", message), "status.state")) if {
	field.text("status.state") == "Error"
	_phase_path == "status.phase"
	message := finding.first_text([field.text("status.message"), "status.state is Error"])
}

# The operator asks Ceph every minute. Once it stops, the last answer stays.
_own contains finding.at(schedule.lapsed(interval, field.text(path)), path) if {
	not field.flag("spec.healthCheck.daemonHealth.status.disabled")
	interval := finding.first_text([field.text("spec.healthCheck.daemonHealth.status.interval"), "60s"])
	path := "status.ceph.lastChecked"
}

# Ceph warns until a new cluster has its OSDs, and whenever an update restarts one.
_unwell(reason, message) := finding.live(finding.since(waiting, changed)) if {
	reason == "CephHealthWarning"
	_changing
	changed := finding.first_text([field.text("status.ceph.lastChanged"), field.text("metadata.creationTimestamp")])
	snapshot.age(changed) < 1800
	waiting := finding.progressing(reason, message)
} else := finding.live(finding.degraded(reason, message))

_changing if field.text("status.phase") == "Progressing"

_changing if lifecycle.stale

default _phase_path := "status.state"

_phase_path := "status.phase" if {
	field.text("status.phase") != ""
}
