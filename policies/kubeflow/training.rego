# METADATA
# title: Kubeflow training jobs
# description: Like a Job, a training job is Progressing until it has succeeded or failed.
# related_resources:
#   - ref: https://github.com/kubeflow/trainer/blob/release-1.9/pkg/apis/kubeflow.org/v1/common_types.go
#   - ref: https://github.com/kubeflow/trainer/blob/master/pkg/apis/trainer/v1alpha1/trainjob_types.go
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
