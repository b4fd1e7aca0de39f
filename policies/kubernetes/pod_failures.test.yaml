name: the error at the end of a termination message, and not its banner
want: {status: Degraded, reason: CrashLoopBackOff, message: 'code 1: no bridge module; crashing', next: quoted line}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, terminationMessagePolicy: FallbackToLogsOnError}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated:
            exitCode: 1
            startedAt: '2026-03-02T11:59:38Z'
            finishedAt: '2026-03-02T11:59:40Z'
            message: 'I0302 11:59:38.1 1 main.go:9] flags: none

  E0302 11:59:39.2 1 main.go:20] no bridge module

  '
---
name: a termination message of one line is quoted whatever it says
want: {status: Degraded, message: 'code 1: licence 7 has lapsed'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated:
            exitCode: 1
            startedAt: '2026-03-02T11:59:38Z'
            finishedAt: '2026-03-02T11:59:40Z'
            message: licence 7 has lapsed
---
name: the current log of a container that waits is that of the crash
want: {status: Degraded, message: 'code 1: open store: disk full'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}}
logs:
  - container: web
    text: |
      {"level":"info","msg":"version 3"}
      {"level":"fatal","msg":"open store","error":"disk full"}
  - container: web
    previous: true
    text: |
      ERROR an older fault
---
name: a container that runs again is explained by its previous log
want: {status: Degraded, message: 'code 1: KeyError: ''REGION'''}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 4
        state: {running: {startedAt: '2026-03-02T11:59:58Z'}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:15Z'}}
logs:
  - container: web
    text: |
      ERROR the cache is cold
  - container: web
    previous: true
    text: |
      Traceback (most recent call last):
        File "a.py", line 1, in <module>
          env["REGION"]
      KeyError: 'REGION'
---
name: a log without an error is not quoted
want: {status: Degraded, message: code 1; crashing, next: names no error}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}}
logs:
  - container: web
    text: |
      Web 3.1, starting
---
name: without a log the advice is to read it
want: {status: Degraded, next: kubectl logs --previous}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}}
---
name: a failed pod quotes its log
want: {status: Degraded, reason: ContainerFailed, message: ERROR no table loans}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}], restartPolicy: Never}
  status:
    phase: Failed
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 0
        state: {terminated: {exitCode: 3, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:15Z'}}
logs:
  - container: web
    text: |
      ERROR no table loans
---
name: an image for another architecture
want: {status: Degraded, message: its node is arm64, next: Publish the image}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}], nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated:
            exitCode: 255
            startedAt: '2026-03-02T11:59:38Z'
            finishedAt: '2026-03-02T11:59:40Z'
            message: 'exec /web: exec format error'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1, labels: {kubernetes.io/arch: arm64}}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
---
name: two containers want one port
want: {status: Degraded, message: container proxy declares port 8080 too}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, ports: &id001 [{containerPort: 8080}]}, {name: proxy, ports: *id001}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}}
logs:
  - container: web
    text: |
      Error: listen EADDRINUSE: address already in use
