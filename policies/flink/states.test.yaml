name: taken
want: {status: Healthy}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkStateSnapshot
  metadata: {name: a, namespace: default}
  status: {state: COMPLETED}
---
name: a periodic one was abandoned
want: {status: Degraded, gates: false}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkStateSnapshot
  metadata: {name: a, namespace: default, labels: {snapshot.trigger-type: PERIODIC}}
  status: {state: ABANDONED}
---
name: the switch failed
want: {status: Degraded}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkBlueGreenDeployment
  metadata: {name: a, namespace: default}
  status: {blueGreenState: ACTIVE_BLUE, jobStatus: {state: FAILING}}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkBlueGreenDeployment
  metadata: {name: a, namespace: default}
