# METADATA
# title: Kubeflow training jobs
# description: Like a Job, a training job is Progressing until it has succeeded or failed.
# related_resources:
#   - ref: https://github.com/kubeflow/trainer/blob/3a3a1da8d5287f9f96e1b2d3be6a4b6ad756566d/pkg/apis/kubeflow.org/v1/common_types.go
#   - ref: https://github.com/kubeflow/trainer/blob/8c0f5059bd51ec3ba6d6a6a7b2e1471de7bc13b3/pkg/apis/trainer/v1alpha1/trainjob_types.go
# custom:
#   project: Kubeflow
#   kinds:
#     kubeflow.org: [JAXJob, MPIJob, MXJob, PaddleJob, PyTorchJob, TFJob, XGBoostJob]
#     trainer.kubeflow.org: [TrainJob]
#   no_health:
#     trainer.kubeflow.org: [TrainingRuntime, ClusterTrainingRuntime]
package kubeflow.training

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_verdict})

_verdict := finding.terminal(finding.from("Degraded", _first_true(["Failed"]))) if {
	_first_true(["Failed"])
} else := finding.from("Healthy", c) if {
	c := _first_true(["Succeeded", "Complete"])
} else := finding.from("Suspended", c) if {
	c := _first_true(["Suspended"])
} else := finding.from("Progressing", c) if {
	c := _first_true(["Restarting", "Running", "Created"])
} else := finding.at(finding.progressing("Running", "it has not finished"), "status") if {
	field.map("status") != {}
} else := lifecycle.no_status

_first_true(names) := [condition.get(name) | some name in names; condition.is(name, "True")][0]
