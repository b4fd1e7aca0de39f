name: succeeded
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: a, namespace: shop}
  status: {phase: Succeeded}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: a, namespace: shop}
---
name: failed, and suspended too late
want: {status: Degraded, terminal: true, message: child failed}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: a, namespace: shop}
  spec: {suspend: true}
  status: {phase: Failed, message: child failed}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: a, namespace: shop}
  spec: {suspend: true}
  status: {phase: Running}
---
name: at a suspend step
want: {status: Suspended}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: a, namespace: shop}
  status: {phase: Running, nodes: {approve: {type: Suspend, phase: Running}}}
---
name: another branch is still at work
want: {status: Progressing}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: a, namespace: shop}
  status: {phase: Running, nodes: {approve: {type: Suspend, phase: Running}, build: {type: Pod, phase: Running}}}
---
name: a scheduled run under way
want: {status: Progressing, gates: false}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata:
    name: a
    namespace: shop
    creationTimestamp: "2026-03-01T01:00:00Z"
    labels: {workflows.argoproj.io/cron-workflow: nightly}
  status: {phase: Running}
---
name: the schedule has succeeded since
want: {status: Degraded, gates: false}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata:
    name: a
    namespace: shop
    creationTimestamp: "2026-03-01T01:00:00Z"
    labels: {workflows.argoproj.io/cron-workflow: nightly}
  status: {phase: Failed}
context:
  - apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata:
      name: b
      namespace: shop
      creationTimestamp: "2026-03-01T02:00:00Z"
      labels: {workflows.argoproj.io/cron-workflow: nightly}
    status: {phase: Succeeded}
---
name: the latest scheduled run failed
want: {status: Degraded, gates: true}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata:
    name: a
    namespace: shop
    creationTimestamp: "2026-03-01T03:00:00Z"
    labels: {workflows.argoproj.io/cron-workflow: nightly}
  status: {phase: Failed}
context:
  - apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata:
      name: b
      namespace: shop
      creationTimestamp: "2026-03-01T02:00:00Z"
      labels: {workflows.argoproj.io/cron-workflow: nightly}
    status: {phase: Succeeded}
---
name: a suspend step that ends by itself
want: {status: Progressing}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: a, namespace: shop}
  spec: {templates: [{name: wait, suspend: {duration: 5m}}]}
  status:
    phase: Running
    nodes: {a: {type: Suspend, phase: Running, templateName: wait}}
