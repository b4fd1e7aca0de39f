name: not due yet
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: nightly, namespace: shop}
  status: {type: BroadcastJob}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: shop}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: shop}
  spec: {paused: true}
---
name: being deleted
want: {status: Progressing, reason: Deleting}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: shop, deletionTimestamp: "2026-03-01T00:00:00Z"}
  status: {type: Job}
---
name: it ran last night
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {type: Job, lastScheduleTime: '2026-03-02T02:00:00Z'}
---
name: it has stopped
want: {status: Degraded, reason: ScheduleMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {type: Job, lastScheduleTime: '2026-02-20T02:00:00Z'}
---
name: it keeps no successful jobs to tell the time by
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *, successfulJobsHistoryLimit: 0}
  status: {type: Job, lastScheduleTime: '2026-02-20T02:00:00Z'}
---
name: with a deadline, it may just have been resumed
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: app, generation: 3}
  spec: {schedule: 0 2 * * *, startingDeadlineSeconds: 60}
  status: {type: Job, lastScheduleTime: '2026-02-20T02:00:00Z'}
