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
---
name: its schedule has stopped
want: {status: Degraded, reason: ScheduleMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {name: a, namespace: app}
  spec: {schedule: '@hourly'}
  status: {scheduleState: Scheduled, lastRun: '2026-02-20T02:00:00Z', nextRun: '2026-02-20T03:00:00Z'}
---
name: its next run is still to come
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {name: a, namespace: app}
  spec: {schedule: '@hourly'}
  status: {scheduleState: Scheduled, lastRun: '2026-02-20T02:00:00Z', nextRun: '2026-03-02T13:00:00Z'}
---
name: a long run holds back the next
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  metadata: {name: a, namespace: app}
  spec: {schedule: '@hourly', concurrencyPolicy: Forbid}
  status: {scheduleState: Scheduled, lastRun: '2026-03-02T02:00:00Z', nextRun: '2026-03-02T03:00:00Z'}
