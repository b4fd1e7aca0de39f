name: succeeded
want: {status: Healthy}
object:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Created, status: "True"}, {type: Succeeded, status: "True"}]}
---
name: running
want: {status: Progressing, reason: Running}
object:
  apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}
---
name: failed
want: {status: Degraded, terminal: true}
object:
  apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Failed, status: "True"}]}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Suspended, status: "True"}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: a, namespace: default}
