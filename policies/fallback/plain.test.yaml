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
