name: a liveness probe on a port that is not declared
want:
  status: Degraded
  reason: CrashLoopBackOff
  message: liveness probe, which checks port 8081, but the container declares only 8080
  next: Point the probe
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: 8081, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:40Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e3, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 3
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:39Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: e4, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Liveness probe failed: dial tcp 10.0.0.4:8081: connect: connection refused'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: the kubelet calls a sidecar an init container
want: {status: Degraded, message: was killed by its liveness probe}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: app}]
    initContainers: [{name: web, restartPolicy: Always, livenessProbe: {httpGet: {port: 8081, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    initContainerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:40Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e3, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Init container web failed liveness probe
    count: 3
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:39Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: e4, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Liveness probe failed: dial tcp 10.0.0.4:8081: connect: connection refused'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a gRPC server without the health service does answer
want: {status: Degraded, message: 'liveness probe (Liveness probe failed'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], livenessProbe: {grpc: {port: 8081}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:40Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e3, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 3
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:39Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: e4, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Liveness probe failed: error: this server does not implement the grpc health protocol'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a probe that Kuma has pointed at its sidecar
want: {status: Degraded, message: 'liveness probe, which gives it only'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers:
      - {name: web, ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: 9001, path: /ok}}}
      - {name: kuma-sidecar}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:40Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e3, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 3
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:39Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: e4, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Liveness probe failed: dial tcp 10.0.0.4:9001: connect: connection refused'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: an undeclared port that answers is not the fault
want:
  status: Degraded
  message: 'killed by its liveness probe (Liveness probe failed: HTTP probe failed with statuscode: 500)'
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: 8081, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:40Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e5, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 3
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:39Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: e6, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Liveness probe failed: HTTP probe failed with statuscode: 500'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: HTTP to a port that does not speak it
want: {status: Degraded, message: 'uses HTTP, but port 8080 does not speak that protocol'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: 8080, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:40Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e7, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 3
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:39Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: e8, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Liveness probe failed: malformed HTTP response "\x00\x04"'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: no time to start
want: {status: Degraded, message: 'gives it only 3s to start: initialDelaySeconds 1', next: startupProbe}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers:
      - name: web
        ports: [{containerPort: 8080}]
        livenessProbe: {httpGet: {port: 8080, path: /ok}, initialDelaySeconds: 1, periodSeconds: 1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:40Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e9, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 3
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:39Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: e10, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Liveness probe failed: dial tcp 10.0.0.4:8080: connect: connection refused'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a startup probe gives up, and the log says why
want: {status: Degraded, message: 'its log says: ERROR the schema is locked'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, ports: [{containerPort: 8080}], startupProbe: {httpGet: {port: 8080, path: /ok}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:40Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e11, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed startup probe, will be restarted
    count: 3
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:39Z'
logs:
  - container: web
    text: |
      ERROR the schema is locked
---
name: without Events, the signal and the timing point to the probe
want: {status: Degraded, message: 'probably killed by its liveness probe, which checks port 8081'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: 8081, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:10Z', finishedAt: '2026-03-02T11:59:40Z'}
---
name: an earlier kill does not explain a later crash
want: {status: Degraded, message: exited with code 1; crashing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, livenessProbe: {httpGet: {port: 8080, path: /ok}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e12, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 1
    firstTimestamp: '2026-03-02T11:56:40Z'
    lastTimestamp: '2026-03-02T11:56:40Z'
---
name: ready between the kills of a probe that cannot pass
want: {status: Degraded, reason: Restarting, message: checks port 8081}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:58:45Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: 8081, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:59:52Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 2
        state: {running: {startedAt: '2026-03-02T11:59:50Z'}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:59:20Z', finishedAt: '2026-03-02T11:59:49Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e13, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 2
    firstTimestamp: '2026-03-02T11:59:18Z'
    lastTimestamp: '2026-03-02T11:59:48Z'
---
name: ready between kills that are hours apart
want: {status: Degraded, reason: Restarting, message: killed by its liveness probe}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {containers: [{name: web, livenessProbe: {httpGet: {port: 8080, path: /ok}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:40:10Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 4
        state: {running: {startedAt: '2026-03-02T11:40:00Z'}}
        lastState:
          terminated: {exitCode: 137, startedAt: '2026-03-02T06:00:00Z', finishedAt: '2026-03-02T11:39:59Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e14, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 4
    firstTimestamp: '2026-03-01T18:00:00Z'
    lastTimestamp: '2026-03-02T11:39:30Z'
---
name: the same after the Events have expired
want: {status: Degraded, reason: Restarting, message: 30 restarts}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-26T12:00:00Z'}
  spec: {containers: [{name: web, livenessProbe: {httpGet: {port: 8080, path: /ok}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T10:00:00Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 30
        state: {running: {startedAt: '2026-03-02T10:00:00Z'}}
        lastState:
          terminated: {exitCode: 137, startedAt: '2026-03-02T07:00:00Z', finishedAt: '2026-03-02T09:59:59Z'}
---
name: killed while it started, and up for long since
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:51:00Z'}
  spec: {containers: [{name: web, livenessProbe: {httpGet: {port: 8080, path: /ok}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:53:40Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 3
        state: {running: {startedAt: '2026-03-02T11:53:20Z'}}
        lastState:
          terminated: {exitCode: 137, startedAt: '2026-03-02T11:52:40Z', finishedAt: '2026-03-02T11:53:19Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e15, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 3
    firstTimestamp: '2026-03-02T11:51:30Z'
    lastTimestamp: '2026-03-02T11:53:10Z'
---
name: two kills at its start and one weeks later
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-10T11:56:40Z'}
  spec: {containers: [{name: web, livenessProbe: {httpGet: {port: 8080, path: /ok}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:45:10Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 3
        state: {running: {startedAt: '2026-03-02T11:45:00Z'}}
        lastState:
          terminated: {exitCode: 137, startedAt: '2026-02-10T12:00:00Z', finishedAt: '2026-03-02T11:44:59Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e16, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Normal
    reason: Killing
    message: Container web failed liveness probe, will be restarted
    count: 3
    firstTimestamp: '2026-02-10T11:58:20Z'
    lastTimestamp: '2026-03-02T11:44:30Z'
---
name: a readiness probe on a port that is not declared
want:
  status: Progressing
  reason: NotReady
  message: readiness probe, which checks port 9090, but the container declares only 8080
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 9090, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: false, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:05Z'}}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e17, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Readiness probe failed: dial tcp 10.0.0.4:9090: connect: connection refused'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a port that has worked is not the fault
want: {status: Progressing, message: fails its readiness probe (Readiness}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 9090, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:59:30Z'}]
    containerStatuses:
      - {name: web, ready: false, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:05Z'}}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e18, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Readiness probe failed: dial tcp 10.0.0.4:9090: connect: connection refused'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a port name that the container lacks
want: {status: Progressing, message: names the port admin}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: admin, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: false, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:05Z'}}}
---
name: HTTPS to a plain port
want: {status: Progressing, message: 'uses HTTPS, but port 8080'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 8080, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: false, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:05Z'}}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e19, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Readiness probe failed: http: server gave HTTP response to HTTPS client'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: HTTP to the port of a gRPC probe
want: {status: Progressing, message: 'uses HTTP, but port 8080'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers:
      - name: web
        ports: [{containerPort: 8080}]
        readinessProbe: {httpGet: {port: 8080, path: /ok}}
        livenessProbe: {grpc: {port: 8080}}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: false, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:05Z'}}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e20, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Readiness probe failed: EOF'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a path that does not exist
want: {status: Progressing, message: asks for /ok}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec:
    containers: [{name: web, ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: 8080, path: /ok}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: false, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:05Z'}}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e21, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: Unhealthy
    message: 'Readiness probe failed: HTTP probe failed with statuscode: 404'
    firstTimestamp: '2026-03-02T11:58:30Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a readiness gate speaks for itself
want: {status: Progressing, message: 'readiness gate lb/target: health checks fail'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}], readinessGates: [{conditionType: lb/target}]}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}
      - {type: lb/target, status: "False", message: health checks fail}
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:05Z'}}}
---
name: Ready stays False though the containers are ready
want: {status: Progressing, message: Ready has stayed False, next: Delete the pod}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}
      - {type: ContainersReady, status: "True"}
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:05Z'}}}
