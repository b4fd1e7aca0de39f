name: running
want: {status: Healthy}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {name: a, namespace: data}
  status:
    connectorStatus: {name: a, connector: {state: RUNNING}, tasks: [{id: 0, state: RUNNING}]}
    conditions: [{type: Ready, status: 'True'}]
---
name: ready, but its only task has failed
want: {status: Degraded, reason: TaskFailed, message: AccessDeniedException}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata:
    name: orders-sink
    namespace: streams
    uid: c0499c6e-4b74-47e4-a297-1d60c9a382b2
    resourceVersion: '7499439'
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 1
    labels: {strimzi.io/cluster: connect-main}
  spec:
    class: org.apache.kafka.connect.file.FileStreamSinkConnector
    tasksMax: 1
    config: {topics: orders, file: /data/orders.txt}
  status:
    observedGeneration: 1
    tasksMax: 1
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-09-14T09:30:20Z'}]
    connectorStatus:
      name: orders-sink
      type: sink
      connector: {state: RUNNING, worker_id: '10.42.3.9:8083'}
      tasks:
        - id: 0
          state: FAILED
          worker_id: 10.42.3.9:8083
          trace: 'java.nio.file.AccessDeniedException: /data/orders.txt'
---
name: the connector has failed
want: {status: Degraded, reason: ConnectorFailed}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {name: a, namespace: data}
  status:
    connectorStatus: {name: a, connector: {state: FAILED}, tasks: [{id: 0, state: RUNNING}]}
    conditions: [{type: Ready, status: 'True'}]
---
name: a task has no worker yet
want: {status: Progressing, reason: TaskStarting}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {name: a, namespace: data}
  status:
    connectorStatus: {name: a, connector: {state: RUNNING}, tasks: [{id: 0, state: UNASSIGNED}]}
    conditions: [{type: Ready, status: 'True'}]
---
name: paused
want: {status: Suspended}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {name: a, namespace: data}
  status:
    connectorStatus: {name: a, connector: {state: PAUSED}, tasks: [{id: 0, state: PAUSED}]}
    conditions: [{type: Ready, status: 'True'}]
---
name: a pause does not hide a failed task
want: {status: Degraded}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {name: a, namespace: data}
  status:
    connectorStatus: {name: a, connector: {state: PAUSED}, tasks: [{id: 0, state: FAILED}]}
    conditions: [{type: Ready, status: 'True'}]
---
name: one mirror paused and one failed
want: {status: Degraded, reason: TaskFailed}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaMirrorMaker2
  metadata: {name: a, namespace: data}
  status:
    connectors:
      - {name: a, connector: {state: PAUSED}, tasks: [{id: 0, state: PAUSED}]}
      - {name: a, connector: {state: RUNNING}, tasks: [{id: 0, state: FAILED}]}
    conditions: [{type: Ready, status: 'True'}]
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {name: a, namespace: data}
---
name: paused, and told to run
want: {status: Progressing, reason: ConnectorResuming}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {name: a, namespace: app}
  spec: {state: running}
  status: {conditions: [{type: Ready, status: "True"}], connectorStatus: {connector: {state: PAUSED}}}
---
name: its KafkaConnect does not exist
want:
  status: Degraded
  missing: [KafkaConnect/hub]
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnector
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
      - {type: NotReady, status: 'True', reason: InvalidResourceException, message: KafkaConnect resource 'hub' identified
          by label 'strimzi.io/cluster' does not exist in namespace shop.}
