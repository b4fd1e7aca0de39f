# METADATA
# title: SparkApplication
# description: >-
#   An application may be a stream that never ends, so it is Healthy once it runs with the least number of executors
#   that it asks for. A run of a schedule does not fail the run while under way, or once a later one has completed.
# related_resources:
#   - ref: https://github.com/kubeflow/spark-operator/blob/38082f3318e9d33f3e4a940c7cf165df6e40b422/api/v1beta2/sparkapplication_types.go
# custom:
#   project: Spark operator
#   kinds:
#     sparkoperator.k8s.io: [SparkApplication]
package spark.application

import data.lib.counts
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": "status.applicationState.state",
		"message": "status.applicationState.errorMessage",
		"healthy": ["RUNNING", "COMPLETED"],
		"progressing": ["SUBMITTED", "PENDING_RERUN", "INVALIDATING", "SUCCEEDING", "SUSPENDING", "RESUMING"],
		"suspended": ["SUSPENDED"],
		"degraded": ["SUBMISSION_FAILED", "FAILING"],
		"terminal": ["FAILED"],
	}},
	_own,
)

superseded := {"label": "earlier scheduled run"} if {
	some later in snapshot.owned(_schedule)
	other.text(later, "status.applicationState.state") == "COMPLETED"
	other.text(later, "metadata.creationTimestamp") > field.text("metadata.creationTimestamp")
} else := {"label": "scheduled run under way", "unless_failed": true} if {
	_schedule
}

_schedule := owner if {
	owner := snapshot.owner(input)
	owner.kind == "ScheduledSparkApplication"
}

_own contains counts.short("ExecutorsNotRunning", tally) if {
	field.text("status.applicationState.state") == "RUNNING"
	running := count([name | some name, state in field.map("status.executorState"); state == "RUNNING"])
	tally := counts.of(running, _wanted, "executors running", "status.executorState")
}

_wanted := field.number("spec.dynamicAllocation.minExecutors", 0) if {
	field.flag("spec.dynamicAllocation.enabled")
} else := field.number(["spec", "sparkConf", $"{prefix}.minExecutors"], 0) if {
	prefix := [name |
		some name in ["spark.dynamicAllocation", "spark.streaming.dynamicAllocation"]
		field.flag(["spec", "sparkConf", $"{name}.enabled"])
	][0]
} else := field.number("spec.executor.instances", 1)
