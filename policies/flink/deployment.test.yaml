name: a session cluster
want: {status: Healthy}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: a, namespace: default}
  status: {jobManagerDeploymentStatus: READY, jobStatus: {}}
---
name: its job has not started
want: {status: Progressing}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: a, namespace: default}
  spec: {job: {}}
  status: {jobManagerDeploymentStatus: READY}
---
name: finished and cleaned up
want: {status: Healthy}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: a, namespace: default}
  status: {jobManagerDeploymentStatus: MISSING, jobStatus: {state: FINISHED}}
---
name: restarting after a failure
want: {status: Degraded}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkSessionJob
  metadata: {name: a, namespace: default}
  status: {jobStatus: {state: RESTARTING}}
---
name: rolled back
want: {status: Degraded}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkSessionJob
  metadata: {name: a, namespace: default}
  status: {jobStatus: {state: RUNNING}, reconciliationStatus: {state: ROLLED_BACK}}
---
name: refused
want: {status: Degraded, message: bad parallelism}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: a, namespace: default}
  status: {error: bad parallelism}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: a, namespace: default}
  status: {lifecycleState: SUSPENDED, jobManagerDeploymentStatus: MISSING}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkDeployment
  metadata: {name: a, namespace: default}
---
name: suspended, and told to run
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: flink.apache.org/v1beta1
  kind: FlinkSessionJob
  metadata: {name: a, namespace: app}
  spec: {job: {state: running}}
  status: {lifecycleState: SUSPENDED, jobStatus: {state: FINISHED}}
