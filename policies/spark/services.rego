# METADATA
# title: Spark schedules and Connect servers
# description: A schedule must be valid, and a server Ready.
# related_resources:
#   - ref: https://github.com/kubeflow/spark-operator/blob/master/api/v1beta2/scheduledsparkapplication_types.go
#   - ref: https://github.com/kubeflow/spark-operator/blob/master/api/v1alpha1/sparkconnect_types.go
# custom:
#   project: Spark operator
#   kinds:
#     sparkoperator.k8s.io: [ScheduledSparkApplication, SparkConnect]
package spark.services

import data.lib.standard

findings := standard.judge({"paused": "spec.suspend", "phase": {
	"field": {"ScheduledSparkApplication": "status.scheduleState", "SparkConnect": "status.state"}[input.kind],
	"message": "status.reason",
	"healthy": ["Scheduled", "Ready"],
	"progressing": ["Validating", "Provisioning", "NotReady"],
	"degraded": ["Failed"],
	"terminal": ["FailedValidation"],
}})
