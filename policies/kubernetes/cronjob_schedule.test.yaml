name: due every five minutes, and last scheduled days ago
want: {status: Degraded, reason: ScheduleMissed, terminal: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: '*/5 * * * *'}
  status: {lastScheduleTime: '2026-02-27T12:00:00Z', lastSuccessfulTime: '2026-02-27T12:00:00Z'}
---
name: half an hour late is within the margin
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: '*/5 * * * *'}
  status: {lastScheduleTime: '2026-03-02T11:30:00Z', lastSuccessfulTime: '2026-03-02T11:30:00Z'}
---
name: never scheduled since it was created
want: {status: Degraded, reason: ScheduleMissed, terminal: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: '@daily'}
  status: {}
---
name: one nightly run is missed
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 2 * * *}
  status: {lastScheduleTime: '2026-03-01T02:00:00Z', lastSuccessfulTime: '2026-03-01T02:00:00Z'}
---
name: two nightly runs are missed
want: {status: Degraded, reason: ScheduleMissed, terminal: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 2 * * *}
  status: {lastScheduleTime: '2026-02-28T02:00:00Z', lastSuccessfulTime: '2026-02-28T02:00:00Z'}
---
name: a monthly run is over a day late
want: {status: Degraded, reason: ScheduleMissed, terminal: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 2 1 * *}
  status: {lastScheduleTime: '2026-02-01T02:00:00Z', lastSuccessfulTime: '2026-02-01T02:00:00Z'}
---
name: a yearly run is not due
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 2 1 6 *}
  status: {lastScheduleTime: '2025-06-01T02:00:00Z', lastSuccessfulTime: '2025-06-01T02:00:00Z'}
---
name: office hours have not begun in its zone
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 9-17 * * 1-5, timeZone: America/Los_Angeles}
  status: {lastScheduleTime: '2026-02-28T01:00:00Z', lastSuccessfulTime: '2026-02-28T01:00:00Z'}
---
name: the same times in UTC are missed
want: {status: Degraded, reason: ScheduleMissed, terminal: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 9-17 * * 1-5, timeZone: Etc/UTC}
  status: {lastScheduleTime: '2026-02-28T01:00:00Z', lastSuccessfulTime: '2026-02-28T01:00:00Z'}
---
name: the controller's own zone may lie in the west
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 9-17 * * 1-5}
  status: {lastScheduleTime: '2026-02-28T01:00:00Z', lastSuccessfulTime: '2026-02-28T01:00:00Z'}
---
name: the controller's own zone may lie in the east
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 2 * * 6}
  status: {lastScheduleTime: '2026-02-27T17:00:00Z', lastSuccessfulTime: '2026-02-27T17:00:00Z'}
---
name: a date that never comes switches it off
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 0 31 2 *}
  status: {}
---
name: suspended for long
want: {status: Suspended}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: '@hourly', suspend: true}
  status: {lastScheduleTime: '2026-02-01T02:00:00Z', lastSuccessfulTime: '2026-02-01T02:00:00Z'}
---
name: with a deadline, one that was resumed waits for its next run
want: {status: Healthy, note: suspended or rescheduled}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 3, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: '@daily', startingDeadlineSeconds: 300}
  status: {lastScheduleTime: '2026-02-01T00:00:00Z', lastSuccessfulTime: '2026-02-01T00:00:00Z'}
---
name: with a deadline, and never edited
want: {status: Degraded, reason: ScheduleMissed, terminal: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: '@daily', startingDeadlineSeconds: 300}
  status: {lastScheduleTime: '2026-02-01T00:00:00Z', lastSuccessfulTime: '2026-02-01T00:00:00Z'}
---
name: with a deadline, and the controller says that it missed the run
want: {status: Degraded, message: Missed scheduled time}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 3, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: '@daily', startingDeadlineSeconds: 300}
  status: {lastScheduleTime: '2026-02-01T00:00:00Z', lastSuccessfulTime: '2026-02-01T00:00:00Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: dump.1, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: CronJob, name: dump, namespace: app}
    type: Warning
    reason: MissSchedule
    message: Missed scheduled time to start a job
    lastTimestamp: '2026-03-02T11:55:00Z'
---
name: a run of two minutes has hung for hours, and holds back the others
want: {status: Degraded, reason: RunHung, message: dump-2}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 * * * *, concurrencyPolicy: Forbid}
  status:
    lastScheduleTime: '2026-03-02T04:00:00Z'
    lastSuccessfulTime: '2026-03-02T03:02:00Z'
    active: [{name: dump-2}]
context:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: dump-1
      namespace: app
      creationTimestamp: '2026-03-02T03:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: dump, controller: true}]
    status:
      startTime: '2026-03-02T03:00:00Z'
      completionTime: '2026-03-02T03:02:00Z'
      conditions: [{type: Complete, status: "True"}]
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: dump-2
      namespace: app
      creationTimestamp: '2026-03-02T04:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: dump, controller: true}]
    status: {startTime: '2026-03-02T04:00:00Z', active: 1}
---
name: its runs always take hours
want: {status: Healthy, note: Forbid skips}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 * * * *, concurrencyPolicy: Forbid}
  status:
    lastScheduleTime: '2026-03-02T04:00:00Z'
    lastSuccessfulTime: '2026-03-02T03:02:00Z'
    active: [{name: dump-2}]
context:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: dump-1
      namespace: app
      creationTimestamp: '2026-03-01T20:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: dump, controller: true}]
    status:
      startTime: '2026-03-01T20:00:00Z'
      completionTime: '2026-03-02T03:02:00Z'
      conditions: [{type: Complete, status: "True"}]
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: dump-2
      namespace: app
      creationTimestamp: '2026-03-02T04:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: dump, controller: true}]
    status: {startTime: '2026-03-02T04:00:00Z', active: 1}
---
name: the run is within its own deadline
want: {status: Healthy, notes: [LongRun]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 * * * *, concurrencyPolicy: Forbid, jobTemplate: {spec: {activeDeadlineSeconds: 86400}}}
  status:
    lastScheduleTime: '2026-03-02T04:00:00Z'
    lastSuccessfulTime: '2026-03-02T03:02:00Z'
    active: [{name: dump-2}]
---
name: a run has lasted eight hours, and no earlier one is known
want: {status: Degraded, reason: RunHung}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 * * * *, concurrencyPolicy: Forbid}
  status:
    lastScheduleTime: '2026-03-02T04:00:00Z'
    lastSuccessfulTime: '2026-03-02T03:02:00Z'
    active: [{name: dump-2}]
---
name: a run overruns one slot
want: {status: Healthy, notes: []}
now: '2026-03-02T11:20:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 * * * *, concurrencyPolicy: Forbid}
  status:
    lastScheduleTime: '2026-03-02T10:00:00Z'
    lastSuccessfulTime: '2026-03-02T03:02:00Z'
    active: [{name: dump-2}]
---
name: hung runs pile up
want: {status: Degraded, reason: RunHung, message: 3 runs}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 * * * *}
  status:
    lastScheduleTime: '2026-03-02T11:00:00Z'
    lastSuccessfulTime: '2026-03-02T03:02:00Z'
    active: [{name: dump-2}, {name: dump-3}, {name: dump-4}]
context:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: dump-1
      namespace: app
      creationTimestamp: '2026-03-02T03:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: dump, controller: true}]
    status:
      startTime: '2026-03-02T03:00:00Z'
      completionTime: '2026-03-02T03:02:00Z'
      conditions: [{type: Complete, status: "True"}]
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: dump-2
      namespace: app
      creationTimestamp: '2026-03-02T04:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: dump, controller: true}]
    status: {startTime: '2026-03-02T04:00:00Z', active: 1}
---
name: long runs overlap, and succeed
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 * * * *}
  status:
    lastScheduleTime: '2026-03-02T11:00:00Z'
    lastSuccessfulTime: '2026-03-02T11:30:00Z'
    active: [{name: dump-2}, {name: dump-3}, {name: dump-4}]
context:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: dump-2
      namespace: app
      creationTimestamp: '2026-03-02T04:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: dump, controller: true}]
    status: {startTime: '2026-03-02T04:00:00Z', active: 1}
---
name: each run is replaced before it ends
want: {status: Degraded, reason: RunsReplaced}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 * * * *, concurrencyPolicy: Replace}
  status:
    lastScheduleTime: '2026-03-02T11:00:00Z'
    lastSuccessfulTime: '2026-02-27T03:02:00Z'
    active: [{name: dump-2}]
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: dump.1, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: CronJob, name: dump, namespace: app}
    type: Normal
    reason: SuccessfulDelete
    message: Deleted job dump-1
    lastTimestamp: '2026-03-02T11:00:00Z'
---
name: the first run after a pause replaced none
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app, generation: 1, creationTimestamp: '2025-01-01T00:00:00Z'}
  spec: {schedule: 0 * * * *, concurrencyPolicy: Replace}
  status:
    lastScheduleTime: '2026-03-02T11:00:00Z'
    lastSuccessfulTime: '2026-02-27T03:02:00Z'
    active: [{name: dump-2}]
