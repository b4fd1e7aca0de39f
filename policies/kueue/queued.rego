# METADATA
# title: Queued by Kueue
# description: >-
#   Kueue suspends a job when it is created, and starts it once there is quota. So the job is Progressing, unless a
#   person has switched its Workload off.
# related_resources:
#   - ref: https://kueue.sigs.k8s.io/docs/concepts/workload/
# custom:
#   project: Kueue
#   checks:
#     batch: [Job]
#     jobset.x-k8s.io: [JobSet]
#     kubeflow.org: [JAXJob, MPIJob, MXJob, PaddleJob, PyTorchJob, TFJob, XGBoostJob]
#     ray.io: [RayCluster, RayJob]
#     sparkoperator.k8s.io: [SparkApplication]
#     tekton.dev: [PipelineRun]
#     trainer.kubeflow.org: [TrainJob]
#   reasons:
#     Queued:
#       meaning: Kueue holds the job until its queue has quota for it.
#       next: Read the conditions of the job's Workload, which say what is short.
package kueue.queued

import data.lib.finding

findings contains object.union(finding.progressing("Queued", message), {"path": path, "since": since}) if {
	[path, held] := object.get(_holds, input.group, ["spec.suspend", "true"])
	field.text(path) == held
	not _has_ended
	queue := finding.first_text(array.concat(
		[field.text(["metadata", "labels", "kueue.x-k8s.io/queue-name"])],
		[other.text(workload, "spec.queueName") | some workload in _workloads],
	))
	queue != ""
	every workload in _workloads {
		other.text(workload, "spec.active") != "false"
	}
	message := $"waiting for Kueue to admit it from queue {queue}"
	since := field.text("metadata.creationTimestamp")
}

_holds := {"tekton.dev": ["spec.status", "PipelineRunPending"], "kubeflow.org": ["spec.runPolicy.suspend", "true"]}

_workloads := [found | some found in snapshot.owned(input); found.group == "kueue.x-k8s.io"]

_has_ended if {
	some name in ["Complete", "Completed", "Succeeded"]
	condition.is(name, "True")
}
