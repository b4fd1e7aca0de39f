name: an old crash loop is aged from its start
want: {status: Degraded, since: '2026-02-20T12:00:00Z'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-20T12:00:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:59:40Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 2800
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:20Z', finishedAt: '2026-03-02T11:59:40Z'}}
---
name: a short back-off shows a young loop, whatever the restart count
want: {status: Degraded, since: '2026-03-02T11:58:50Z'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-20T12:00:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:59:40Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 90
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:20Z', finishedAt: '2026-03-02T11:59:40Z'}}
---
name: a loop is no older than its back-offs
want: {status: Degraded, since: '2026-03-02T11:00:00Z'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-20T12:00:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:59:40Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 90
        state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=web}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:20Z', finishedAt: '2026-03-02T11:59:40Z'}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e1, namespace: app}
    involvedObject: {kind: Pod, name: web-1, namespace: app}
    type: Warning
    reason: BackOff
    message: Back-off restarting failed container web
    count: 200
    firstTimestamp: '2026-03-02T11:00:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: ready again after the node became ready again
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-21T12:00:00Z'}
  spec: {containers: [{name: web}], nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:58:20Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 7
        state: {running: {startedAt: '2026-03-02T11:58:20Z'}}
        lastState:
          terminated: {exitCode: 255, startedAt: '2026-03-02T11:51:40Z', finishedAt: '2026-03-02T11:57:40Z'}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:58:10Z'}]}
---
name: ready again after the kubelet started
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-21T12:00:00Z'}
  spec: {containers: [{name: web}], nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:58:20Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 7
        state: {running: {startedAt: '2026-03-02T11:58:20Z'}}
        lastState:
          terminated: {exitCode: 143, startedAt: '2026-03-02T11:51:40Z', finishedAt: '2026-03-02T11:57:40Z'}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
  - apiVersion: v1
    kind: Event
    metadata: {name: e2, namespace: app}
    involvedObject: {kind: Node, name: n1}
    type: Normal
    reason: Starting
    message: Starting kubelet.
    firstTimestamp: '2026-03-02T11:58:00Z'
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: the runtime does not know how it ended
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-21T12:00:00Z'}
  spec: {containers: [{name: web}], nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:58:20Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 7
        state: {running: {startedAt: '2026-03-02T11:58:20Z'}}
        lastState:
          terminated:
            exitCode: 255
            startedAt: '2026-03-02T11:51:40Z'
            finishedAt: '2026-03-02T11:57:40Z'
            reason: Unknown
---
name: other workloads on the node ended in the same second
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-21T12:00:00Z'}
  spec: {containers: [{name: web}], nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:58:20Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 7
        state: {running: {startedAt: '2026-03-02T11:58:20Z'}}
        lastState:
          terminated: {exitCode: 255, startedAt: '2026-03-02T11:51:40Z', finishedAt: '2026-03-02T11:57:40Z'}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: dns, namespace: app, creationTimestamp: '2026-02-21T12:00:00Z'}
    spec: {containers: [{name: dns}], nodeName: n1}
    status:
      phase: Running
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:58:20Z'}]
      containerStatuses:
        - name: dns
          ready: true
          restartCount: 7
          state: {running: {startedAt: '2026-03-02T11:58:20Z'}}
          lastState:
            terminated: {exitCode: 255, startedAt: '2026-03-02T11:51:40Z', finishedAt: '2026-03-02T11:57:40Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: mail, namespace: app, creationTimestamp: '2026-02-21T12:00:00Z'}
    spec: {containers: [{name: mail}], nodeName: n1}
    status:
      phase: Running
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:58:20Z'}]
      containerStatuses:
        - name: mail
          ready: true
          restartCount: 7
          state: {running: {startedAt: '2026-03-02T11:58:20Z'}}
          lastState:
            terminated: {exitCode: 255, startedAt: '2026-03-02T11:51:40Z', finishedAt: '2026-03-02T11:57:40Z'}
---
name: it ended by itself after the node came back
want: {status: Progressing, reason: Restarting}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-21T12:00:00Z'}
  spec: {containers: [{name: web}], nodeName: n1}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:58:20Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 7
        state: {running: {startedAt: '2026-03-02T11:58:20Z'}}
        lastState:
          terminated: {exitCode: 255, startedAt: '2026-03-02T11:55:00Z', finishedAt: '2026-03-02T11:57:40Z'}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:53:20Z'}]}
---
name: it has yet to be started after a boot
want: {status: Progressing, reason: NotReady}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-02-21T12:00:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:59:40Z'}]
    containerStatuses:
      - name: web
        ready: false
        restartCount: 3
        state:
          terminated:
            exitCode: 255
            startedAt: '2026-03-02T10:36:40Z'
            finishedAt: '2026-03-02T11:59:40Z'
            reason: Unknown
---
name: killed for memory again and again, and ready
want: {status: Degraded, reason: Restarting, message: OOMKilled at its memory limit of 1Gi, next: limits.memory}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: app
    creationTimestamp: '2026-03-01T12:00:00Z'
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}]
  spec: {containers: [{name: web, resources: {limits: {memory: 1Gi}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:45:10Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 40
        state: {running: {startedAt: '2026-03-02T11:45:00Z'}}
        lastState:
          terminated:
            exitCode: 137
            startedAt: '2026-03-02T11:05:00Z'
            finishedAt: '2026-03-02T11:44:59Z'
            reason: OOMKilled
---
name: it has since run for far longer
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {containers: [{name: web, resources: {limits: {memory: 1Gi}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T07:00:00Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 40
        state: {running: {startedAt: '2026-03-02T07:00:00Z'}}
        lastState:
          terminated:
            exitCode: 137
            startedAt: '2026-03-02T06:20:00Z'
            finishedAt: '2026-03-02T06:59:59Z'
            reason: OOMKilled
---
name: a few restarts in a long life, the last for memory
want: {status: Healthy, note: OOMKilled}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2025-12-02T12:00:00Z'}
  spec: {containers: [{name: web, resources: {limits: {memory: 1Gi}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:45:10Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 3
        state: {running: {startedAt: '2026-03-02T11:45:00Z'}}
        lastState:
          terminated:
            exitCode: 137
            startedAt: '2026-02-21T12:00:00Z'
            finishedAt: '2026-03-02T11:44:59Z'
            reason: OOMKilled
---
name: a first kill of a new pod is a note
want: {status: Healthy, note: 1 restart; last time it was OOMKilled}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:30Z'}
  spec: {containers: [{name: web, resources: {limits: {memory: 1Gi}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:59:56Z'}]
    containerStatuses:
      - name: web
        ready: true
        restartCount: 1
        state: {running: {startedAt: '2026-03-02T11:59:55Z'}}
        lastState:
          terminated:
            exitCode: 137
            startedAt: '2026-03-02T11:59:40Z'
            finishedAt: '2026-03-02T11:59:54Z'
            reason: OOMKilled
