name: active
want: {status: Healthy}
object:
  apiVersion: eventing.keda.sh/v1alpha1
  kind: CloudEventSource
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Active, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: eventing.keda.sh/v1alpha1
  kind: CloudEventSource
  metadata: {name: a, namespace: shop}
---
name: events cannot be sent
want: {status: Degraded}
object:
  apiVersion: eventing.keda.sh/v1alpha1
  kind: CloudEventSource
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Active, status: "False"}
