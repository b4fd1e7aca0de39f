name: a schema is registered
want: {status: Healthy}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: Schema
  metadata: {name: a, namespace: data}
  status: {state: SUCCEEDED}
---
name: a topic was refused
want: {status: Degraded, message: too few brokers}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KafkaTopic
  metadata: {name: a, namespace: data}
  status:
    state: ERROR
    conditions:
      - {type: platform.confluent.io/app-ready, status: 'False', reason: CreateFailed, message: too few brokers}
---
name: running
want: {status: Healthy}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: Connector
  metadata: {name: a, namespace: data}
  status: {state: CREATED, connectorState: RUNNING, tasksReady: 2/2}
---
name: tasks are starting
want: {status: Progressing, reason: TasksNotReady}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: Connector
  metadata: {name: a, namespace: data}
  status: {state: CREATED, connectorState: RUNNING, tasksReady: 1/4}
---
name: tasks failed
want: {status: Degraded, reason: TaskFailed}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: Connector
  metadata: {name: a, namespace: data}
  status: {state: CREATED, failedTasksCount: 2}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: Connector
  metadata: {name: a, namespace: data}
  status: {state: CREATED, connectorState: PAUSED, tasksReady: 0/2}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: Connector
  metadata: {name: a, namespace: data}
