# METADATA
# title: Flink snapshots and blue-green deployments
# description: >-
#   These report a state word. A periodic snapshot does not fail the run, since the next one replaces it.
# related_resources:
#   - ref: https://github.com/apache/flink-kubernetes-operator/blob/6e9caeb48118934f4311534725196c52159eaa21/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/FlinkStateSnapshotStatus.java
#   - ref: https://github.com/apache/flink-kubernetes-operator/blob/6e9caeb48118934f4311534725196c52159eaa21/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/FlinkBlueGreenDeploymentState.java
# custom:
#   project: Flink operator
#   kinds:
#     flink.apache.org: [FlinkStateSnapshot, FlinkBlueGreenDeployment]
package flink.states

import data.lib.phases
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": {"FlinkStateSnapshot": "status.state", "FlinkBlueGreenDeployment": "status.blueGreenState"}[input.kind],
		"message": "status.error",
		"healthy": ["COMPLETED", "ACTIVE_*"],
		"progressing": ["IN_PROGRESS", "TRIGGER_PENDING", "INITIALIZING_*", "TRANSITIONING_*", "SAVEPOINTING_*"],
		"degraded": ["FAILED"],
		"terminal": ["ABANDONED"],
	}},
	_own,
)

superseded := {"label": "periodic snapshot"} if {
	field.text(["metadata", "labels", "snapshot.trigger-type"]) == "PERIODIC"
}

_own contains phases.judge({"field": "status.jobStatus.state", "message": "status.error", "degraded": ["FAIL*"]}) if {
	startswith(field.text("status.jobStatus.state"), "FAIL")
}
