name: it has stopped
want: {status: Degraded, reason: ScheduleMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ray.io/v1
  kind: RayCronJob
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {lastScheduleTime: '2026-02-20T02:00:00Z'}
---
name: it ran last night
want: {status: Unchecked}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ray.io/v1
  kind: RayCronJob
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {lastScheduleTime: '2026-03-02T02:00:00Z'}
---
name: it is suspended
want: {status: Unchecked}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ray.io/v1
  kind: RayCronJob
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *, suspend: true}
  status: {lastScheduleTime: '2026-02-20T02:00:00Z'}
