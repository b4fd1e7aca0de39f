name: a slip in a host name, which the log confirms
want:
  status: Degraded
  reason: CannotConnect
  message: variable DB_HOST names ordres, but there is no such Service, only orders
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: ordres}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup ordres on 10.96.0.10:53: no such host
---
name: one look-up without an answer does not show that the name is absent
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: ordres}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup ordres on 10.96.0.10:53: server misbehaving
---
name: look-ups that keep getting no answer
want: {status: Degraded, reason: CannotConnect}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: ordres}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup ordres on 10.96.0.10:53: server misbehaving
      WARN dial tcp: lookup ordres on 10.96.0.10:53: server misbehaving
---
name: a name that another cluster provides
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: ordres.app.svc.clusterset.local}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup ordres.app.svc.clusterset.local on 10.96.0.10:53: no such host
---
name: a name that a hosts entry provides
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: ordres}]}], hostAliases: [{ip: 192.0.2.1, hostnames: [ordres]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup ordres on 10.96.0.10:53: no such host
---
name: the same variable, never used
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: ordres}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      INFO served 7 requests
---
name: an absent Service that nothing resembles may be optional
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: TRACE_HOST, value: tracing}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup tracing on 10.96.0.10:53: no such host
---
name: the Service has since been created
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
---
name: a quota is full of the Services that it lacks
want: {status: Degraded, rootCauses: [ResourceQuota/counts]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
context:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: counts, namespace: app}
    status: {hard: {services: '4'}, used: {services: '4'}}
logs:
  - container: web
    text: |
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
---
name: the quota has room
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
context:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: counts, namespace: app}
    status: {hard: {services: '4'}, used: {services: '3'}}
logs:
  - container: web
    text: |
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
---
name: a port that the Service lacks
want:
  status: Degraded
  message: variable DB_HOST names port 5433 of Service orders, which has only 5432
  rootCauses: []
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: orders}, {name: DB_PORT, value: '5433'}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      ERROR dial tcp 10.96.0.7:5433: connect: connection refused
---
name: its own name, which stands in every line of its log
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, labels: {app: order-api}, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: PUBLIC_URL, value: 'http://order-api:8080'}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: order-api, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: order-api}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: order-api}}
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
      ERROR service=order-api dial tcp 192.0.2.1:443: i/o timeout
---
name: the same explains a crash that names no address
want: {status: Degraded, reason: CrashLoopBackOff, message: names port 5433 of Service orders}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_URL, value: 'jdbc:postgresql://orders:5433/a'}]}]}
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
      java.net.ConnectException: Connection refused
---
name: a module and a line are no host and port
want: {status: Healthy}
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
      ERROR orders:57 connection refused
      ERROR orders:57 connection refused
---
name: an address after the name of its family
want: {status: Degraded, message: port 5433 of Service orders}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_ADDR, value: 'orders:5433'}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      UNKNOWN: ipv4:10.96.0.7:5433: Connection refused
---
name: any port of a headless Service may work
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web, env: [{name: DB_HOST, value: 'orders:5433'}]}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: None, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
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
      ERROR dial tcp orders:5433: connection refused
---
name: a target port that its pods do not listen on
want: {status: Degraded, reason: CannotConnect, rootCauses: [Service/orders]}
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
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP, targetPort: 5433}]}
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
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
---
name: refusals at its start, and then a connection
want: {status: Healthy}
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
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP, targetPort: 5433}]}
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
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
      INFO connected to the database
---
name: a Service for UDP in front of a TCP server
want: {status: Degraded, rootCauses: [Service/orders]}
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
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: UDP}]}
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
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
---
name: a declared port without a probe proves nothing
want: {status: Healthy}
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
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP, targetPort: 5433}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: orders-0, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z', labels: {app: orders}}
    spec: {containers: [{name: web, ports: [{containerPort: 5432, protocol: TCP}]}]}
    status:
      phase: Running
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
logs:
  - container: web
    text: |
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
---
name: one refusal proves nothing
want: {status: Healthy}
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
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP, targetPort: 5433}]}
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
name: refusals by a Service that is sound
want: {status: Healthy}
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
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
---
name: it keeps calling a workload that is scaled to zero
want: {status: Degraded, rootCauses: [Deployment/orders]}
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
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: orders, namespace: app}
    spec: {clusterIP: 10.96.0.7, selector: {app: orders}, ports: [{port: 5432, protocol: TCP}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: orders, namespace: app}
    spec: {replicas: 0, template: {metadata: {labels: {app: orders}}}}
    status: {observedGeneration: 1}
logs:
  - container: web
    text: |
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
      ERROR dial tcp 10.96.0.7:5432: connect: connection refused
---
name: a pod that does not use the cluster's DNS
want: {status: Degraded, message: its dnsPolicy is Default}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}], dnsPolicy: Default}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
---
name: its own name server is outside the cluster
want: {status: Degraded, message: its dnsPolicy is None}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}], dnsPolicy: None, dnsConfig: {nameservers: [192.0.2.53]}}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
---
name: its own name server lies where the cluster's does
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {containers: [{name: web}], dnsPolicy: None, dnsConfig: {nameservers: [10.96.0.10]}}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
    containerStatuses:
      - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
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
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
      WARN dial tcp: lookup orders on 10.96.0.10:53: no such host
---
name: a quota is full of the claims that it lacks
want: {status: Degraded, reason: QuotaExceeded, rootCauses: [ResourceQuota/counts]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: persistentvolumeclaim "data" not found.'
context:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: counts, namespace: app}
    status: {hard: {persistentvolumeclaims: '2'}, used: {persistentvolumeclaims: '2'}}
---
name: a quota that is full of something else
want: {status: Degraded, rootCauses: [PersistentVolumeClaim/data]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {containers: [{name: web}]}
  status:
    phase: Pending
    conditions:
      - type: PodScheduled
        status: "False"
        lastTransitionTime: '2026-03-02T11:59:00Z'
        reason: Unschedulable
        message: '0/2 nodes are available: persistentvolumeclaim "data" not found.'
context:
  - apiVersion: v1
    kind: ResourceQuota
    metadata: {name: counts, namespace: app}
    status: {hard: {services: '2'}, used: {services: '2'}}
