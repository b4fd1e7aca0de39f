name: scaled to zero
want: {status: Healthy}
object:
  apiVersion: serving.knative.dev/v1
  kind: Revision
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False", reason: NoTraffic}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: serving.knative.dev/v1
  kind: Revision
  metadata: {name: a, namespace: shop}
---
name: failed and routed to
want: {status: Degraded, gates: true}
object:
  apiVersion: serving.knative.dev/v1
  kind: Revision
  metadata:
    name: a
    namespace: shop
    labels: {serving.knative.dev/routingState: active, serving.knative.dev/configuration: web}
  status: {conditions: [{type: Ready, status: "False", reason: ContainerMissing}]}
context:
  - apiVersion: serving.knative.dev/v1
    kind: Configuration
    metadata: {name: web, namespace: shop}
    status: {latestCreatedRevisionName: b, conditions: [{type: Ready, status: "True"}]}
---
name: failed long ago
want: {status: Degraded, gates: false}
object:
  apiVersion: serving.knative.dev/v1
  kind: Revision
  metadata:
    name: a
    namespace: shop
    labels: {serving.knative.dev/routingState: reserve, serving.knative.dev/configuration: web}
  status: {conditions: [{type: Ready, status: "False", reason: ContainerMissing}]}
---
name: replaced before any route saw it
want: {status: Degraded, gates: false}
object:
  apiVersion: serving.knative.dev/v1
  kind: Revision
  metadata:
    name: a
    namespace: shop
    labels: {serving.knative.dev/routingState: pending, serving.knative.dev/configuration: web}
  status: {conditions: [{type: Ready, status: "False", reason: ContainerMissing}]}
context:
  - apiVersion: serving.knative.dev/v1
    kind: Configuration
    metadata: {name: web, namespace: shop}
    status: {latestCreatedRevisionName: b, conditions: [{type: Ready, status: "True"}]}
---
name: the latest gates without traffic
want: {status: Degraded, gates: true}
object:
  apiVersion: serving.knative.dev/v1
  kind: Revision
  metadata:
    name: a
    namespace: shop
    labels: {serving.knative.dev/routingState: reserve, serving.knative.dev/configuration: web}
  status: {conditions: [{type: Ready, status: "False", reason: ContainerMissing}]}
context:
  - apiVersion: serving.knative.dev/v1
    kind: Configuration
    metadata: {name: web, namespace: shop}
    status: {latestCreatedRevisionName: a, conditions: [{type: Ready, status: "True"}]}
