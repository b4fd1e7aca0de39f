name: ready
want: {status: Healthy}
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data}
  status: {version: 0.130.0, scale: {statusReplicas: 4/4}}
---
name: rolling
want: {status: Progressing}
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data}
  status: {version: 0.130.0, scale: {statusReplicas: 3/4}}
---
name: no pod created yet
want: {status: Progressing}
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data}
  status: {version: 0.130.0, scale: {statusReplicas: 0/0}}
---
name: scaled to zero
want: {status: Healthy}
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data}
  spec: {replicas: 0}
  status: {version: 0.130.0, scale: {statusReplicas: 0/0}}
---
name: a daemon set that fits no node
want: {status: Healthy}
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data}
  spec: {mode: daemonset, replicas: 1}
  status: {version: 0.130.0, scale: {statusReplicas: 0/0}}
---
name: starting
want: {status: Progressing}
now: "2026-03-01T10:02:00Z"
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {version: 0.130.0, scale: {statusReplicas: 0/1}}
---
name: down
want: {status: Degraded, impact: down}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {version: 0.130.0, scale: {statusReplicas: 0/1}}
---
name: a sidecar, with the count of an earlier mode
want: {status: Healthy}
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data}
  spec: {mode: sidecar}
  status: {version: 0.130.0, scale: {statusReplicas: 0/1}}
---
name: a failed reconciliation
want: {status: Degraded, reason: ReconcileError}
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data}
  status: {scale: {statusReplicas: 1/1}, conditions: [{type: Ready, status: 'False', reason: ReconcileError}]}
---
name: unmanaged
want: {status: Suspended}
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data}
  spec: {managementState: unmanaged}
---
name: a target allocator
want: {status: Healthy}
object:
  apiVersion: opentelemetry.io/v1alpha1
  kind: TargetAllocator
  metadata: {name: a, namespace: data}
  status: {version: 0.130.0}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: a, namespace: data}
---
name: an error leaves the recorded version
want: {status: Degraded, reason: ReconcileFailing, message: is invalid}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: opentelemetry.io/v1alpha1
  kind: TargetAllocator
  metadata: {name: a, namespace: shop}
  status: {version: 0.120.0}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.error1130w, namespace: shop}
    involvedObject: {apiVersion: opentelemetry.io/v1alpha1, kind: TargetAllocator, name: a, namespace: shop}
    type: Warning
    reason: Error
    message: 'failed to create objects for a: Deployment.apps "a-targetallocator" is invalid'
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:55:00Z'
---
name: a success has followed the errors
want: {status: Healthy}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: opentelemetry.io/v1alpha1
  kind: TargetAllocator
  metadata: {name: a, namespace: shop}
  status: {version: 0.120.0}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.error1130w, namespace: shop}
    involvedObject: {apiVersion: opentelemetry.io/v1alpha1, kind: TargetAllocator, name: a, namespace: shop}
    type: Warning
    reason: Error
    message: 'failed to create objects for a: Deployment.apps "a-targetallocator" is invalid'
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:55:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: a.info1157n, namespace: shop}
    involvedObject: {apiVersion: opentelemetry.io/v1alpha1, kind: TargetAllocator, name: a, namespace: shop}
    type: Normal
    reason: Info
    message: applied status changes
    count: 1
    firstTimestamp: '2026-03-01T11:57:00Z'
    lastTimestamp: '2026-03-01T11:57:00Z'
