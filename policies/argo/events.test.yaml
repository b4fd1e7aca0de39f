name: deployed
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: EventSource
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Deployed, status: "True"}
      - {type: SourcesProvided, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Sensor
  metadata: {name: a, namespace: shop}
---
name: deploying
want: {status: Progressing}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: EventBus
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Deployed, status: "Unknown"}
      - {type: Configured, status: "True"}
---
name: its bus has failed
want: {status: Degraded, rootCauses: [EventBus/default]}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Sensor
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Deployed, status: "False", reason: EventBusNotReady}
context:
  - apiVersion: argoproj.io/v1alpha1
    kind: EventBus
    metadata: {name: default, namespace: shop}
    status:
      conditions:
        - {type: Configured, status: "False", reason: InvalidSpec}
