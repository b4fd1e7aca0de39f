name: available
want: {status: Healthy}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Available, status: 'True'}, {type: Reconciled, status: 'True'}]}
---
name: a deprecated field is only noted
want: {status: Healthy, note: deprecated}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data}
  status:
    conditions:
      - {type: Available, status: 'True'}
      - {type: Reconciled, status: 'True', reason: DeprecatedFieldsInUse, message: baseImage is deprecated}
---
name: rolling
want: {status: Progressing, impact: partial}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data}
  status:
    conditions: [{type: Available, status: Degraded, reason: SomePodsNotReady}, {type: Reconciled, status: 'True'}]
---
name: starting
want: {status: Progressing, reason: NoPodReady}
now: "2026-03-01T10:02:00Z"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {conditions: [{type: Available, status: 'False', reason: NoPodReady}, {type: Reconciled, status: 'True'}]}
---
name: down
want: {status: Degraded, impact: down}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {conditions: [{type: Available, status: 'False', reason: NoPodReady}, {type: Reconciled, status: 'True'}]}
---
name: its StatefulSet is being recreated
want: {status: Progressing}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data}
  status:
    conditions: [{type: Available, status: 'False', reason: StatefulSetNotFound}, {type: Reconciled, status: 'True'}]
---
name: serving an old configuration
want: {status: Degraded, reason: ReconciliationFailed}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Alertmanager
  metadata: {name: a, namespace: data}
  status:
    conditions: [{type: Available, status: 'True'}, {type: Reconciled, status: 'False', reason: ReconciliationFailed}]
---
name: a failure of the previous spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data, generation: 2}
  status:
    conditions:
      - {type: Available, status: 'False', reason: NoPodReady, observedGeneration: 1}
      - {type: Reconciled, status: 'False', observedGeneration: 1}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data}
  spec: {paused: true}
  status: {conditions: [{type: Available, status: 'True'}, {type: Reconciled, status: 'True'}]}
---
name: paused and down
want: {status: Degraded}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data}
  spec: {paused: true}
  status: {conditions: [{type: Available, status: 'False', reason: NoPodReady}, {type: Reconciled, status: 'True'}]}
---
name: reconciled, with nothing said of its pods
want: {status: Progressing}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Reconciled, status: 'True'}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: data}
---
name: its StatefulSet never came back
want: {status: Degraded}
now: "2025-03-01T11:00:00Z"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Available, status: 'False', reason: StatefulSetNotFound, lastTransitionTime: "2025-03-01T10:00:00Z"}
---
name: its only pod is being replaced
want: {status: Progressing}
now: "2026-03-01T12:00:30Z"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T02:00:00Z"}
  status:
    replicas: 1
    updatedReplicas: 1
    conditions:
      - {type: Available, status: "False", reason: NoPodReady, message: containers with incomplete status, lastTransitionTime: "2026-03-01T12:00:00Z"}
---
name: its only pod has not come back
want: {status: Degraded}
now: "2026-03-01T12:05:00Z"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T02:00:00Z"}
  status:
    replicas: 1
    updatedReplicas: 1
    conditions:
      - {type: Available, status: "False", reason: NoPodReady, message: containers with incomplete status, lastTransitionTime: "2026-03-01T12:00:00Z"}
---
name: its only pod has stopped being ready
want: {status: Degraded}
now: "2026-03-01T12:00:30Z"
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T02:00:00Z"}
  status:
    replicas: 1
    updatedReplicas: 1
    conditions:
      - {type: Available, status: "False", reason: NoPodReady, message: containers with unready status, lastTransitionTime: "2026-03-01T12:00:00Z"}
---
name: available, with no pod updated yet
want: {status: Progressing, reason: Updating}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: shop}
  status:
    replicas: 2
    updatedReplicas: 0
    conditions:
      - {type: Available, status: "True"}
---
name: pods that are updated only when deleted
want: {status: Healthy}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: a, namespace: shop}
  spec: {updateStrategy: {type: OnDelete}}
  status:
    replicas: 2
    updatedReplicas: 0
    conditions:
      - {type: Available, status: "True"}
