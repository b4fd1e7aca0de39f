name: queued by Kueue
want: {status: Progressing, reason: Queued, message: queue team}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: setup, namespace: app, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true}
  status: {ready: 0}
---
name: queued by Kueue without a label
want: {status: Progressing, message: queue main}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: setup, namespace: app}
  spec: {suspend: true}
  status: {ready: 0}
context:
  - apiVersion: kueue.x-k8s.io/v1beta1
    kind: Workload
    metadata:
      name: job-setup
      namespace: app
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: setup, controller: true}]
    spec: {queueName: main}
---
name: its Workload was switched off
want: {status: Suspended}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: setup, namespace: app, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true}
  status: {ready: 0}
context:
  - apiVersion: kueue.x-k8s.io/v1beta1
    kind: Workload
    metadata:
      name: job-setup
      namespace: app
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: setup, controller: true}]
    spec: {queueName: team, active: false}
---
name: a queued JobSet
want: {status: Progressing, reason: Queued}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: a, namespace: app, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true}
---
name: a JobSet that a person suspended
want: {status: Suspended}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: a, namespace: app}
  spec: {suspend: true}
---
name: a queued training job
want: {status: Progressing, reason: Queued}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata: {name: a, namespace: app, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {runPolicy: {suspend: true}}
  status: {conditions: [{type: Suspended, status: "True"}]}
---
name: a queued RayJob
want: {status: Progressing, reason: Queued}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ray.io/v1
  kind: RayJob
  metadata: {name: a, namespace: app, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true}
  status: {jobDeploymentStatus: Suspended}
---
name: a queued PipelineRun
want: {status: Progressing, reason: Queued}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: a, namespace: app, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {status: PipelineRunPending}
  status: {conditions: [{type: Succeeded, status: Unknown, reason: PipelineRunPending}]}
---
name: a Job that has completed
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: a, namespace: app, labels: {kueue.x-k8s.io/queue-name: team}}
  spec: {suspend: true}
  status: {conditions: [{type: Complete, status: "True"}]}
