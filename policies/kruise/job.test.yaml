name: completed
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata: {name: a, namespace: shop}
  status: {phase: completed}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata: {name: a, namespace: shop}
---
name: failed
want: {status: Degraded, terminal: true}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: EphemeralJob
  metadata: {name: a, namespace: shop}
  status: {phase: Failed}
---
name: completed with failures
want: {status: Degraded, reason: PodsFailed}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata: {name: a, namespace: shop}
  status: {phase: completed, failed: 1}
---
name: paused by hand
want: {status: Suspended}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata: {name: a, namespace: shop}
  spec: {paused: true}
  status: {phase: paused}
---
name: kept alive for new nodes
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata: {name: a, namespace: shop}
  spec: {completionPolicy: {type: Never}}
  status: {phase: running, desired: 3, succeeded: 3}
---
name: a scheduled run under way
want: {status: Progressing, gates: false}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata:
    name: a
    namespace: shop
    creationTimestamp: "2026-03-01T01:00:00Z"
    ownerReferences: [{apiVersion: apps.kruise.io/v1alpha1, kind: AdvancedCronJob, name: nightly, controller: true}]
  status: {phase: running}
context:
  - apiVersion: apps.kruise.io/v1alpha1
    kind: AdvancedCronJob
    metadata: {name: nightly, namespace: shop}
    status: {type: BroadcastJob}
---
name: the schedule has succeeded since
want: {status: Degraded, gates: false}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata:
    name: a
    namespace: shop
    creationTimestamp: "2026-03-01T01:00:00Z"
    ownerReferences: [{apiVersion: apps.kruise.io/v1alpha1, kind: AdvancedCronJob, name: nightly, controller: true}]
  status: {phase: failed}
context:
  - apiVersion: apps.kruise.io/v1alpha1
    kind: BroadcastJob
    metadata:
      name: b
      namespace: shop
      creationTimestamp: "2026-03-01T02:00:00Z"
      ownerReferences: [{apiVersion: apps.kruise.io/v1alpha1, kind: AdvancedCronJob, name: nightly, controller: true}]
    status: {phase: completed}
  - apiVersion: apps.kruise.io/v1alpha1
    kind: AdvancedCronJob
    metadata: {name: nightly, namespace: shop}
    status: {type: BroadcastJob}
---
name: the latest scheduled run failed
want: {status: Degraded, gates: true}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: BroadcastJob
  metadata:
    name: a
    namespace: shop
    creationTimestamp: "2026-03-01T03:00:00Z"
    ownerReferences: [{apiVersion: apps.kruise.io/v1alpha1, kind: AdvancedCronJob, name: nightly, controller: true}]
  status: {phase: failed}
context:
  - apiVersion: apps.kruise.io/v1alpha1
    kind: BroadcastJob
    metadata:
      name: b
      namespace: shop
      creationTimestamp: "2026-03-01T02:00:00Z"
      ownerReferences: [{apiVersion: apps.kruise.io/v1alpha1, kind: AdvancedCronJob, name: nightly, controller: true}]
    status: {phase: completed}
  - apiVersion: apps.kruise.io/v1alpha1
    kind: AdvancedCronJob
    metadata: {name: nightly, namespace: shop}
    status: {type: BroadcastJob}
