name: scheduled
want: {status: Healthy}
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {name: a, namespace: default}
  status: {scheduleState: Scheduled}
---
name: bad schedule
want: {status: Degraded, terminal: true}
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {name: a, namespace: default}
  status: {scheduleState: FailedValidation}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {name: a, namespace: default}
  spec: {suspend: true}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: sparkoperator.k8s.io/v1alpha1
  kind: SparkConnect
  metadata: {name: a, namespace: default}
