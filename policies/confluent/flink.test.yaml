name: an environment exists
want: {status: Healthy}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: FlinkEnvironment
  metadata: {name: a, namespace: data}
  status: {cfkInternalState: CREATED}
---
name: running
want: {status: Healthy}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: FlinkApplication
  metadata: {name: a, namespace: data}
  status: {cfkInternalState: CREATED, jobStatus: {state: RUNNING}}
---
name: no job yet
want: {status: Progressing}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: FlinkApplication
  metadata: {name: a, namespace: data}
  status: {cfkInternalState: CREATED}
---
name: a statement failed
want: {status: Degraded}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: FlinkStatement
  metadata: {name: a, namespace: data}
  status: {cfkInternalState: CREATED, phase: FAILED}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: FlinkApplication
  metadata: {name: a, namespace: data}
