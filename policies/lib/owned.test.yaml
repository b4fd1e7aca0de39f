name: an operator that writes no status is judged by its workload
want: {status: Healthy, reason: WorkloadsReady, message: StatefulSet cache}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: example.com/v1
  kind: Cache
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
context:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: cache, namespace: shop, generation: 1, ownerReferences: [{apiVersion: example.com/v1, kind: Cache, name: a}]}
    spec: {replicas: 2}
    status: {observedGeneration: 1, replicas: 2, readyReplicas: 2, availableReplicas: 2, updatedReplicas: 2}
---
name: and shares that workload's failure
want: {status: Degraded, reason: BlockedByFailure, rootCauses: [Deployment/cache]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: example.com/v1
  kind: Cache
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
context:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cache, namespace: shop, generation: 1, ownerReferences: [{apiVersion: example.com/v1, kind: Cache, name: a}]}
    spec: {replicas: 1}
    status:
      observedGeneration: 1
      conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate, message: refused}]
---
name: a kind that has a policy is judged so too
want: {status: Healthy, reason: WorkloadsReady}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
context:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: alertmanager-a, namespace: shop, ownerReferences: [{apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, name: a}]}
    status: {replicas: 1, readyReplicas: 1}
---
name: a new object may yet get a status
want: {status: Progressing, reason: NoStatus}
now: "2026-05-01T11:02:00Z"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
context:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: alertmanager-a, namespace: shop, ownerReferences: [{apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, name: a}]}
    status: {replicas: 1, readyReplicas: 1}
---
name: the operator does write a status on another object
want: {status: Progressing, reason: NoStatus}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: example.com/v1
  kind: Cache
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
context:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: cache, namespace: shop, ownerReferences: [{apiVersion: example.com/v1, kind: Cache, name: a}]}
    status: {replicas: 1, readyReplicas: 1}
  - {apiVersion: example.com/v1, kind: Cache, metadata: {name: b, namespace: shop}, status: {phase: Ready}}
