name: its log names the address of a Service that is down
want: {status: Degraded, rootCauses: [Pod/orders-0]}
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
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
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
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
logs:
  - container: web
    text: |
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
---
name: its log names the Service by its full name
want: {status: Degraded, rootCauses: [Pod/orders-0]}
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
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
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
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
logs:
  - container: web
    text: |
      FATAL could not connect to server at "orders.app.svc.cluster.local"
---
name: its log names no host, and a variable does
want: {status: Degraded, rootCauses: [Pod/orders-0]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}]}]}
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
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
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
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
logs:
  - container: web
    text: |
      java.net.ConnectException: Connection refused
---
name: it fails on another host
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}]}]}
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
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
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
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
logs:
  - container: web
    text: |
      ERROR dial tcp pay.example.com:443: i/o timeout
---
name: it has a fault of its own
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}]}]}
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
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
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
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
logs:
  - container: web
    text: |
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
      panic: no template
---
name: the Service serves
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}]}]}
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
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
    spec:
      containers:
        - {name: web, ports: [{containerPort: 5432, protocol: TCP}], readinessProbe: {tcpSocket: {port: 5432}}}
    status:
      phase: Running
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
logs:
  - container: web
    text: |
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
---
name: without logs, one client's variable is too little
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}]}]}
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
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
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
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
---
name: without logs, two workloads that name it fail
want: {status: Degraded, rootCauses: [Pod/orders-0]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}]}]}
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
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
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
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: mail-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
    spec: {containers: [{name: web, env: [{name: URL, value: 'postgres://orders:5432/m'}]}]}
    status:
      phase: Running
      conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - name: web
          ready: false
          restartCount: 3
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container=web}}
          lastState:
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
---
name: an init container waits for the Service
want: {status: Degraded, rootCauses: [Pod/orders-0]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app}
  spec: {initContainers: [{name: wait, command: [sh, -c, until nc -z orders 5432; do sleep 1; done]}]}
  status:
    phase: Pending
    initContainerStatuses: [{name: wait, ready: false, state: {running: {startedAt: '2026-03-02T11:56:40Z'}}}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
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
            terminated: {exitCode: 1, startedAt: '2026-03-02T11:59:38Z', finishedAt: '2026-03-02T11:59:40Z'}
