# METADATA
# title: PostgreSQL backup
# description: >-
#   The phase decides. A backup does not fail the run once a later one of its cluster has completed, nor while it is a
#   scheduled run under way.
# related_resources:
#   - ref: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/api/v1/backup_types.go
# custom:
#   project: CloudNativePG
#   kinds:
#     postgresql.cnpg.io: [Backup]
#   context: [Cluster.postgresql.cnpg.io]
package cloudnativepg.backup

import data.cloudnativepg.common
import data.lib.events
import data.lib.finding
import data.lib.runs
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": "status.phase",
		"message": "status.error",
		"healthy": ["completed"],
		"progressing": ["pending", "started", "running", "finalizing"],
		"degraded": ["walArchivingFailing"],
		"terminal": ["failed", "invalid backup definition"],
	}},
	_waiting,
)

edges := common.cluster_edges

requires contains object.union(common.cluster, {"message": _obstacle.message, "path": "spec.cluster.name"}) if {
	startswith(_obstacle.message, "Unknown cluster")
}

superseded := {"label": "earlier backup"} if {
	field.text("status.phase") != "completed"
	runs.later({"where": {"spec.cluster.name": field.text("spec.cluster.name"), "status.phase": "completed"}}) != []
} else := {"label": "scheduled backup under way", "unless_failed": true} if {
	field.has(["metadata", "labels", "cnpg.io/scheduled-backup"])
}

_waiting contains finding.cause(finding.at(finding.progressing("Pending", _obstacle.message), "status.phase"))

# Only an Event says what a pending backup waits for.
_obstacle := events.warning(["BackupPending", "FindingCluster", "FindingPod"], "") if {
	field.text("status.phase") == "pending"
}
