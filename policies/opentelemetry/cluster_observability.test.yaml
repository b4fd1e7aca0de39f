name: ready
want: {status: Healthy}
object:
  apiVersion: opentelemetry.io/v1alpha1
  kind: ClusterObservability
  metadata: {name: a, namespace: data}
  status: {phase: Ready}
---
name: a second one
want: {status: Degraded}
object:
  apiVersion: opentelemetry.io/v1alpha1
  kind: ClusterObservability
  metadata: {name: a, namespace: data}
  status: {phase: Conflicted}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: opentelemetry.io/v1alpha1
  kind: ClusterObservability
  metadata: {name: a, namespace: data}
