name: succeeded
want: {status: Healthy}
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Succeeded, status: "True", reason: Completed}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: tekton.dev/v1
  kind: TaskRun
  metadata: {name: a, namespace: shop}
---
name: running
want: {status: Progressing}
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Succeeded, status: "Unknown", reason: Running}
---
name: pending
want: {status: Suspended}
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: a, namespace: shop}
  spec: {status: PipelineRunPending}
  status:
    conditions:
      - {type: Succeeded, status: "Unknown", reason: PipelineRunPending}
---
name: a task failed
want: {status: Degraded, terminal: true, rootCauses: [TaskRun/test]}
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Succeeded, status: "False", reason: Failed}
context:
  - apiVersion: tekton.dev/v1
    kind: TaskRun
    metadata:
      name: test
      namespace: shop
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: PipelineRun, name: a, controller: true}]
    status:
      conditions:
        - {type: Succeeded, status: "False", reason: Failed}
---
name: the pipeline succeeded regardless
want: {status: Degraded, gates: false}
object:
  apiVersion: tekton.dev/v1
  kind: TaskRun
  metadata:
    name: a
    namespace: shop
    ownerReferences: [{apiVersion: tekton.dev/v1, kind: PipelineRun, name: a, controller: true}]
  status:
    conditions:
      - {type: Succeeded, status: "False", reason: Failed}
context:
  - apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata: {name: a, namespace: shop}
    status:
      conditions:
        - {type: Succeeded, status: "True"}
---
name: a failure that is ignored
want: {status: Degraded, gates: false}
object:
  apiVersion: tekton.dev/v1
  kind: TaskRun
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Succeeded, status: "False", reason: FailureIgnored}
---
name: a later run succeeded
want: {status: Degraded, gates: false}
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata:
    name: a
    namespace: shop
    generateName: web-
    creationTimestamp: "2026-03-01T01:00:00Z"
    labels: {tekton.dev/pipeline: build}
  status:
    conditions:
      - {type: Succeeded, status: "False"}
context:
  - apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata:
      name: b
      namespace: shop
      generateName: web-
      creationTimestamp: "2026-03-01T02:00:00Z"
      labels: {tekton.dev/pipeline: build}
    status:
      conditions:
        - {type: Succeeded, status: "True"}
---
name: only an earlier run succeeded
want: {status: Degraded, gates: true}
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata:
    name: a
    namespace: shop
    generateName: web-
    creationTimestamp: "2026-03-01T03:00:00Z"
    labels: {tekton.dev/pipeline: build}
  status:
    conditions:
      - {type: Succeeded, status: "False"}
context:
  - apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata:
      name: b
      namespace: shop
      generateName: web-
      creationTimestamp: "2026-03-01T02:00:00Z"
      labels: {tekton.dev/pipeline: build}
    status:
      conditions:
        - {type: Succeeded, status: "True"}
---
name: a later run for something else succeeded
want: {status: Degraded, gates: true}
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata:
    name: a
    namespace: shop
    generateName: web-
    creationTimestamp: "2026-03-01T01:00:00Z"
    labels: {tekton.dev/pipeline: build}
  status:
    conditions:
      - {type: Succeeded, status: "False"}
context:
  - apiVersion: tekton.dev/v1
    kind: PipelineRun
    metadata:
      name: b
      namespace: shop
      generateName: api-
      creationTimestamp: "2026-03-01T02:00:00Z"
      labels: {tekton.dev/pipeline: build}
    status:
      conditions:
        - {type: Succeeded, status: "True"}
---
name: queued by Pipelines as Code
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: tekton.dev/v1
  kind: PipelineRun
  metadata: {name: a, namespace: app, annotations: {pipelinesascode.tekton.dev/state: queued}}
  spec: {status: PipelineRunPending}
  status: {conditions: [{type: Succeeded, status: Unknown, reason: PipelineRunPending}]}
