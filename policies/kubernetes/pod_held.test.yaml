name: only the proxy runs on
want: {status: Degraded, reason: HeldByProxy, message: istio-proxy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: setup-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: setup, controller: true}]
  spec: {restartPolicy: Never}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False"}]
    containerStatuses:
      - {name: work, state: {terminated: {exitCode: 0, finishedAt: '2026-03-02T11:40:00Z'}}}
      - {name: istio-proxy, state: {running: {}}}
---
name: the work has only just ended
want: {status: Progressing, reason: HeldByProxy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: setup-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: setup, controller: true}]
  spec: {restartPolicy: Never}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False"}]
    containerStatuses:
      - {name: work, state: {terminated: {exitCode: 0, finishedAt: '2026-03-02T11:59:00Z'}}}
      - {name: istio-proxy, state: {running: {}}}
---
name: only an injected container runs on
want: {status: Degraded, reason: HeldByProxy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: setup-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: setup, controller: true}]
  spec: {restartPolicy: Never}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False"}]
    containerStatuses:
      - {name: work, state: {terminated: {exitCode: 0, finishedAt: '2026-03-02T11:40:00Z'}}}
      - {name: agent, state: {running: {}}}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: setup, namespace: app}
    spec: {template: {spec: {containers: [{name: work}]}}}
    status: {active: 1}
---
name: another of the Job's own containers works on
want: {status: Progressing, reason: NotReady}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: setup-1
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: setup, controller: true}]
  spec: {restartPolicy: Never}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False"}]
    containerStatuses:
      - {name: work, state: {terminated: {exitCode: 0, finishedAt: '2026-03-02T11:40:00Z'}}}
      - {name: upload, state: {running: {}}}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: setup, namespace: app}
    spec: {template: {spec: {containers: [{name: work}, {name: upload}]}}}
    status: {active: 1}
