# METADATA
# title: Spark schedules and Connect servers
# description: >-
#   A schedule must be valid and kept to, and a server Ready.
# related_resources:
#   - ref: https://github.com/kubeflow/spark-operator/blob/38082f3318e9d33f3e4a940c7cf165df6e40b422/api/v1beta2/scheduledsparkapplication_types.go
#   - ref: https://github.com/kubeflow/spark-operator/blob/38082f3318e9d33f3e4a940c7cf165df6e40b422/api/v1alpha1/sparkconnect_types.go
#   - ref: https://github.com/kubeflow/spark-operator/blob/38082f3318e9d33f3e4a940c7cf165df6e40b422/internal/controller/scheduledsparkapplication/controller.go
# custom:
#   project: Spark operator
#   kinds:
#     sparkoperator.k8s.io: [ScheduledSparkApplication, SparkConnect]
#   reasons:
#     ScheduleMissed:
#       meaning: Runs were due, and none has started.
#       next: >-
#         Look at the run in status.lastRunName, which holds back the others under Forbid, and read the operator's
#         log.
package spark.services

import future.keywords.not

import data.lib.finding
import data.lib.schedule
import data.lib.standard

findings := standard.judge_with({"paused": "spec.suspend", "phase": _phase}, _stopped)

_phase := {
	"field": {"ScheduledSparkApplication": "status.scheduleState", "SparkConnect": "status.state"}[input.kind],
	"message": "status.reason",
	"healthy": ["Scheduled", "Ready"],
	"progressing": ["Validating", "Provisioning", "NotReady"],
	"degraded": ["Failed"],
	"terminal": ["FailedValidation"],
}

_stopped contains finding.at(schedule.missed(field.text("spec.schedule"), _zone, _last), "status.lastRun") if {
	field.text("status.scheduleState") == "Scheduled"
	not snapshot.age(field.text("status.nextRun")) < 3600
	not _may_be_held
}

_zone := trim_prefix(field.text("spec.timeZone"), "Local")

_last := finding.first_text([field.text("status.lastRun"), field.text("metadata.creationTimestamp")])

# Forbid skips runs while one lasts, and a Spark job may well take a day.
_may_be_held if {
	field.text("spec.concurrencyPolicy") == "Forbid"
	snapshot.age(_last) < 86400
}
