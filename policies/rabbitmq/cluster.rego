# METADATA
# title: RabbitMQ cluster
# description: >-
#   All replicas must be ready and the service must have an endpoint. The observed generation advances only on
#   success, so a failed reconciliation outranks a stale one.
# related_resources:
#   - ref: https://github.com/rabbitmq/cluster-operator/blob/06cda8e8e1a927a652dda20a1b169fe7667f4916/internal/controller/rabbitmqcluster_controller.go
#   - ref: https://github.com/rabbitmq/cluster-operator/blob/06cda8e8e1a927a652dda20a1b169fe7667f4916/internal/status/all_replicas_ready.go
#   - ref: https://github.com/rabbitmq/cluster-operator/blob/06cda8e8e1a927a652dda20a1b169fe7667f4916/internal/status/cluster_available.go
#   - ref: https://github.com/rabbitmq/cluster-operator/blob/06cda8e8e1a927a652dda20a1b169fe7667f4916/internal/controller/reconcile_tls.go
# custom:
#   project: RabbitMQ
#   kinds:
#     rabbitmq.com: [RabbitmqCluster]
package rabbitmq.cluster

import data.lib.absence
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["AllReplicasReady", "ClusterAvailable"], "waiting": ["*"]}, _own)

notes contains finding.note_when("NoWarnings", "False")

requires contains absence.requirement({"group": "", "kind": "Secret", "name": field.text(path)}, c.message, path) if {
	not _paused
	c := condition.get("ReconcileSuccess")
	c.status == "False"
	some path in ["spec.tls.secretName", "spec.tls.caSecretName"]
}

_paused if field.text(["metadata", "labels", "rabbitmq.com/pauseReconciliation"]) == "true"

_own contains finding.suspended("Paused", "the label rabbitmq.com/pauseReconciliation is true") if _paused

_own contains finding.from("Suspended", c) if {
	field.number("spec.replicas", 1) == 0
	c := condition.get("AllReplicasReady")
	c.reason == "ScaledToZero"
}

_own contains finding.live(finding.from("Degraded", c)) if {
	not _paused
	c := condition.get("ReconcileSuccess")
	c.status == "False"
}

_own contains finding.when("ReconcileSuccess", "Unknown", "Progressing")
