name: ready
want: {status: Healthy}
object:
  apiVersion: eventing.knative.dev/v1
  kind: Trigger
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: eventing.knative.dev/v1
  kind: Trigger
  metadata: {name: a, namespace: shop}
---
name: the broker is absent
want: {status: Degraded}
object:
  apiVersion: eventing.knative.dev/v1
  kind: Trigger
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "False", reason: BrokerDoesNotExist}]}
---
name: the adapter is starting
want: {status: Progressing}
object:
  apiVersion: sources.knative.dev/v1
  kind: PingSource
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "False", reason: MinimumReplicasUnavailable}]}
---
name: waits on a failed broker
want: {status: Degraded, rootCauses: [Broker/main]}
object:
  apiVersion: eventing.knative.dev/v1
  kind: Trigger
  metadata: {name: a, namespace: shop}
  spec: {broker: main}
  status: {conditions: [{type: Ready, status: Unknown}]}
context:
  - apiVersion: eventing.knative.dev/v1
    kind: Broker
    metadata: {name: main, namespace: shop}
    status: {conditions: [{type: Ready, status: "False", reason: ChannelTemplateFailed}]}
---
name: waits on a failed sink
want: {status: Degraded, rootCauses: [Service/web]}
object:
  apiVersion: sources.knative.dev/v1
  kind: PingSource
  metadata: {name: a, namespace: shop}
  spec: {sink: {ref: {apiVersion: serving.knative.dev/v1, kind: Service, name: web}}}
  status: {conditions: [{type: Ready, status: Unknown}]}
context:
  - apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: web, namespace: shop}
    status: {conditions: [{type: Ready, status: "False", reason: RevisionFailed}]}
---
name: its Broker does not exist
want:
  status: Degraded
  missing: [Broker/orders]
object:
  apiVersion: eventing.knative.dev/v1
  kind: Trigger
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {broker: orders}
  status:
    observedGeneration: 2
    conditions:
      - {type: Ready, status: 'False', reason: BrokerDoesNotExist, message: Broker "orders" does not exist}
---
name: it was edited after its Broker was not found
want:
  status: Progressing
  missing: []
object:
  apiVersion: eventing.knative.dev/v1
  kind: Trigger
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {broker: orders}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: 'False', reason: BrokerDoesNotExist, message: Broker "orders" does not exist}
