name: no status
want: {status: Progressing}
object: {apiVersion: ops.crossplane.io/v1alpha1, kind: Operation, metadata: {name: a}}
---
name: succeeded
want: {status: Healthy}
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  metadata: {name: a}
  status: {conditions: [{type: Succeeded, status: "True"}]}
---
name: failed
want: {status: Degraded, terminal: true, gates: true}
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  metadata: {name: a, creationTimestamp: "2026-03-10T09:00:00Z", labels: {ops.crossplane.io/cronoperation: nightly}}
  status: {conditions: [{type: Succeeded, status: "False", reason: PipelineError}]}
---
name: retrying
want: {status: Progressing, reason: ReconcileError}
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  metadata: {name: a}
  status:
    conditions:
      - {type: Succeeded, status: Unknown, reason: PipelineRunning}
      - {type: Synced, status: "False", reason: ReconcileError, message: function timed out}
---
name: a later run succeeded
want: {status: Degraded, gates: false}
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  metadata: {name: a, creationTimestamp: "2026-03-10T09:00:00Z", labels: {ops.crossplane.io/cronoperation: nightly}}
  status: {conditions: [{type: Succeeded, status: "False", reason: PipelineError}]}
context:
  - apiVersion: ops.crossplane.io/v1alpha1
    kind: Operation
    metadata: {name: b, creationTimestamp: "2026-03-10T09:05:00Z", labels: {ops.crossplane.io/cronoperation: nightly}}
    status: {conditions: [{type: Succeeded, status: "True"}]}
---
name: a scheduled run under way
want: {status: Progressing, gates: false}
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: Operation
  metadata: {name: a, creationTimestamp: "2026-03-10T09:00:00Z", labels: {ops.crossplane.io/cronoperation: nightly}}
  status: {conditions: [{type: Succeeded, status: Unknown, reason: PipelineRunning}]}
---
name: a bad schedule
want: {status: Degraded}
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  metadata: {name: a}
  status: {conditions: [{type: Scheduling, status: "False", reason: ScheduleInvalid}]}
---
name: a paused watch
want: {status: Suspended}
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: WatchOperation
  metadata: {name: a, annotations: {crossplane.io/paused: "true"}}
  status:
    conditions:
      - {type: Watching, status: "False", reason: WatchPaused}
      - {type: Synced, status: "False", reason: ReconcilePaused}
---
name: a schedule that has stopped
want: {status: Degraded, reason: ScheduleMissed}
now: "2026-01-05T00:00:00Z"
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  metadata: {name: a}
  spec: {schedule: "0 3 * * *"}
  status:
    lastScheduleTime: "2026-01-01T03:00:00Z"
    conditions:
      - {type: Scheduling, status: "True", reason: ScheduleActive}
---
name: a schedule that is kept
want: {status: Healthy}
now: "2026-01-01T20:00:00Z"
object:
  apiVersion: ops.crossplane.io/v1alpha1
  kind: CronOperation
  metadata: {name: a}
  spec: {schedule: "0 3 * * *"}
  status:
    lastScheduleTime: "2026-01-01T03:00:00Z"
    conditions:
      - {type: Scheduling, status: "True", reason: ScheduleActive}
