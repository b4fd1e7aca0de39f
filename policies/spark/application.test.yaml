name: completed
want: {status: Healthy}
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: a, namespace: default}
  status: {applicationState: {state: COMPLETED}}
---
name: short of executors
want: {status: Progressing, message: 1 of 2}
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: a, namespace: default}
  spec: {executor: {instances: 2}}
  status: {applicationState: {state: RUNNING}, executorState: {a: RUNNING, b: PENDING}}
---
name: at its dynamic minimum
want: {status: Healthy}
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: a, namespace: default}
  spec: {executor: {instances: 2}, dynamicAllocation: {enabled: true, minExecutors: 1}}
  status: {applicationState: {state: RUNNING}, executorState: {a: RUNNING}}
---
name: failed
want: {status: Degraded, terminal: true, message: driver lost}
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: a, namespace: default}
  status: {applicationState: {state: FAILED, errorMessage: driver lost}}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  metadata: {name: a, namespace: default}
