name: a resize that is refused
want: {status: Degraded, reason: ResizeInfeasible, message: too little memory}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', generation: 2}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}
      - type: PodResizePending
        status: "True"
        lastTransitionTime: '2026-03-02T11:59:30Z'
        reason: Infeasible
        message: too little memory
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
---
name: the refusal is of an earlier spec
want: {status: Progressing, reason: Resizing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', generation: 2}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}
      - type: PodResizePending
        status: "True"
        lastTransitionTime: '2026-03-02T11:59:30Z'
        reason: Infeasible
        observedGeneration: 1
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
---
name: a resize that is put off
want: {status: Progressing, reason: ResizeDeferred}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', generation: 2}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}
      - {type: PodResizePending, status: "True", lastTransitionTime: '2026-03-02T11:59:30Z', reason: Deferred}
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
---
name: put off for too long
want: {status: Degraded, reason: ResizeDeferred}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', generation: 2}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}
      - {type: PodResizePending, status: "True", lastTransitionTime: '2026-03-02T11:00:00Z', reason: Deferred}
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
---
name: a resize that has failed
want: {status: Degraded, reason: ResizeFailed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', generation: 2}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}
      - {type: PodResizeInProgress, status: "True", lastTransitionTime: '2026-03-02T11:59:30Z', reason: Error}
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
---
name: the older field
want: {status: Degraded, reason: ResizeInfeasible}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
    resize: Infeasible
---
name: a resize that is over
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}
      - {type: PodResizeInProgress, status: "False"}
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
