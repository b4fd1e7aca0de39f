name: running
want: {status: Healthy}
object:
  apiVersion: jaegertracing.io/v1
  kind: Jaeger
  metadata: {name: a, namespace: data}
  status: {phase: Running}
---
name: failed
want: {status: Degraded}
object:
  apiVersion: jaegertracing.io/v1
  kind: Jaeger
  metadata: {name: a, namespace: data}
  status: {phase: Failed}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: jaegertracing.io/v1
  kind: Jaeger
  metadata: {name: a, namespace: data}
