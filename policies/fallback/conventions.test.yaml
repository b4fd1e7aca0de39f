name: ready
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: failed
want: {status: Degraded, reason: InstallFailed}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: InstallFailed}]}
---
name: no status, and nothing says that there should be one
want: {status: Unchecked, reason: NoSignal}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {colour: red, replicas: 2}
---
name: a status that says nothing of health
want: {status: Unchecked, reason: NoSignal}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {id: 7, endpoint: a.example.com}
---
name: fields of unusual types
want: {status: Unchecked, reason: NoSignal}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: 3, phase: [1], ready: {}, observedGeneration: f00d}
---
name: being deleted
want: {status: Progressing, reason: Deleting}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, deletionTimestamp: "2026-01-01T00:00:00Z"}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: a stale generation, as a string
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 3}
  status: {observedGeneration: "2", phase: Ready}
---
name: an old failure does not fail its fix
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 3}
  status: {observedGeneration: 2, phase: Failed}
---
name: a failure at the present generation
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 3}
  status:
    observedGeneration: 2
    conditions: [{type: Ready, status: "False", reason: ApplyFailed, observedGeneration: 3}]
---
name: a generation that is never set
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 3}
  status: {observedGeneration: 0, phase: Ready}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {suspend: true}
  status: {conditions: [{type: Ready, status: "False"}]}
---
name: paused by annotation
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, annotations: {example.com/paused: "true"}}
  status: {phase: Pending}
---
name: a pause does not hide a failure
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {paused: true}
  status: {phase: Failed}
---
name: a status that is still blank
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: []}
---
name: a status that has long been blank
want: {status: Unchecked}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, creationTimestamp: "2026-01-01T00:00:00Z"}
  status: {conditions: []}
now: "2026-01-02T00:00:00Z"
---
name: a composite is left to its own rules
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {compositionRef: {name: c}}
---
name: left unmanaged
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {managementState: Unmanaged}
  status: {phase: Pending}
---
name: disabled in the spec
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {disabled: true}
  status: {phase: Pending}
---
name: a generation under a shorter name
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 2}
  status: {phase: Ready, lastGeneration: 1}
---
name: an hourly schedule has not run for days
want: {status: Degraded, reason: ScheduleMissed}
now: "2026-05-04T12:00:00Z"
object:
  apiVersion: example.com/v1
  kind: Export
  metadata: {name: a, namespace: default}
  spec: {schedule: "0 * * * *"}
  status: {phase: Ready, lastScheduleTime: "2026-05-01T12:00:00Z"}
---
name: because it is suspended
want: {status: Suspended}
now: "2026-05-04T12:00:00Z"
object:
  apiVersion: example.com/v1
  kind: Export
  metadata: {name: a, namespace: default}
  spec: {schedule: "0 * * * *", suspend: true}
  status: {phase: Ready, lastScheduleTime: "2026-05-01T12:00:00Z"}
---
name: a weekly one is not due yet
want: {status: Healthy}
now: "2026-05-04T12:00:00Z"
object:
  apiVersion: example.com/v1
  kind: Export
  metadata: {name: a, namespace: default}
  spec: {schedule: "0 12 * * 5"}
  status: {phase: Ready, lastScheduleTime: "2026-05-01T12:00:00Z"}
---
name: what is switched off needs no status
want: {status: Unchecked}
object: {apiVersion: example.com/v1, kind: Addon, metadata: {name: a, namespace: default}, spec: {enabled: false}}
context:
  - {apiVersion: example.com/v1, kind: Addon, metadata: {name: b, namespace: default}, status: {phase: Ready}}
---
name: Ready, and nothing to the contrary
want: {status: Healthy, reason: AllWell}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 2}
  status:
    observedGeneration: 2
    phase: Running
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
      - {type: Degraded, status: "False"}
---
name: Ready at an old generation
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 2}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
---
name: Ready while being deleted
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, deletionTimestamp: "2026-01-01T00:00:00Z"}
  status:
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
---
name: Ready while paused
want: {status: Suspended}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {paused: true}
  status:
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
---
name: Ready beside a failed phase
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    phase: Failed
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
---
name: Ready beside an error
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    error: disk full
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
---
name: Ready beside a failed part
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    cache: {phase: Failed}
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
---
name: Ready beside a failed side state
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    syncStatus: Failed
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
---
name: Ready beside a short count
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    replicas: 3
    readyReplicas: 2
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
---
name: Ready beside a false flag
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    ready: false
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
---
name: Ready beside a run that ended badly
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
      - {type: Completed, status: "True", reason: Failed}
---
name: Ready beside a rollout that gave up
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "True", reason: AllWell}
      - {type: Progressing, status: "False", reason: DeadlineExceeded}
