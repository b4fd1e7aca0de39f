# METADATA
# title: Flink deployments and session jobs
# description: >-
#   The JobManager must be ready and the job, if there is one, running or finished. A rollback means that the spec
#   was not reached. The operator's error field holds whatever stopped the last reconcile.
# related_resources:
#   - ref: https://github.com/apache/flink-kubernetes-operator/blob/6e9caeb48118934f4311534725196c52159eaa21/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
#   - ref: https://github.com/apache/flink-kubernetes-operator/blob/6e9caeb48118934f4311534725196c52159eaa21/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/JobManagerDeploymentStatus.java
# custom:
#   project: Flink operator
#   kinds:
#     flink.apache.org: [FlinkDeployment, FlinkSessionJob]
package flink.deployment

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle(_found)

edges contains edge.blocks({"group": input.group, "kind": "FlinkDeployment", "name": name}) if {
	name := field.text("spec.deploymentName")
	name != ""
}

_found contains finding.at(finding.suspended("Suspended", "the job is suspended"), "status") if _suspended

_found contains phases.judge({
	"field": "status.jobManagerDeploymentStatus",
	"healthy": ["READY"],
	"progressing": ["DEPLOYING", "DEPLOYED_NOT_READY", "MISSING"],
	"degraded": ["ERROR"],
}) if {
	input.kind == "FlinkDeployment"
	not _finished
}

_found contains phases.judge({
	"field": "status.jobStatus.state",
	"healthy": ["RUNNING", "FINISHED"],
	"progressing": ["INITIALIZING", "CREATED", "RECONCILING", "CANCELLING", "SUSPENDED"],
	"degraded": ["FAILING", "FAILED", "RESTARTING", "CANCELED"],
}) if {
	_has_job
}

_found contains phases.judge({
	"field": "status.reconciliationStatus.state",
	"progressing": ["UPGRADING"],
	"degraded": ["ROLLING_BACK", "ROLLED_BACK"],
}) if {
	not field.text("status.reconciliationStatus.state") in {"", "DEPLOYED"}
}

_found contains finding.at(finding.progressing("Resuming", "it should run, and is suspended"), "status") if {
	field.text("status.lifecycleState") == "SUSPENDED"
	not _suspended
}

# A spec that is refused is not recorded as observed.
_found contains finding.live(finding.headline(finding.at(finding.degraded("Error", field.text(path)), path))) if {
	some path in ["status.error", "status.reconciliationStatus.error"]
	field.text(path) != ""
	not _suspended
}

_has_job if field.has("spec.job")

_has_job if field.text("status.jobStatus.state") != ""

_finished if field.text("status.jobStatus.state") == "FINISHED"

# An upgrade suspends the job too, and then starts it again.
_suspended if {
	field.text("status.lifecycleState") == "SUSPENDED"
	field.text("spec.job.state") != "running"
}

_suspended if {
	field.text("status.jobStatus.state") in {"SUSPENDED", "FINISHED", "CANCELED"}
	field.text("spec.job.state") == "suspended"
}

# Early releases have no lifecycle state.
_suspended if {
	not field.has("status.lifecycleState")
	field.text("status.jobStatus.state") == "SUSPENDED"
	field.text("status.reconciliationStatus.state") != "UPGRADING"
}
