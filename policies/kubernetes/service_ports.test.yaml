name: the target port is declared
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
---
name: the target port is not declared
want: {status: Healthy, note: 'targetPort 9999, and its pods declare only 8080'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: 9999}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
---
name: a flag names the target port
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 9999}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec:
      containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}], args: ['--metrics=:9999']}]
---
name: the pods declare no port at all
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 9999}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1'}]}
---
name: one of two names is not found
want: {status: Healthy, note: no pod has a port named admin}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}, {port: 81, targetPort: admin}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
---
name: the protocol differs
want: {status: Healthy, notes: [ProtocolNotDeclared]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080, protocol: UDP}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
---
name: both protocols are offered
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 8080, protocol: UDP}, {port: 8080}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
---
name: the selector takes in workers
want: {status: Healthy, note: selects ReplicaSet jobs}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 8080}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: jobs-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: jobs, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'jobs:1'}]}
---
name: the selector takes in workers of the same image
want: {status: Healthy, notes: [SelectorTakesInOthers]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 8080}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: jobs-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: jobs, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1'}]}
---
name: the selector takes in a canary
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 8080}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: canary-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: canary, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:2', ports: [{name: http, containerPort: 8080}]}]}
---
name: a named port leaves the workers out
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: jobs-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: jobs, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'jobs:1'}]}
---
name: another program serves the same port
want: {status: Healthy, note: run different images}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 443}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'example.com/web:1', ports: [{containerPort: 443}]}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: admin-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: admin, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'example.com/admin:1', ports: [{containerPort: 443}]}]}
---
name: two versions of one program serve it
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 443}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: one-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: one, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'example.com/web-v1:1', ports: [{containerPort: 443}]}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: two-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: two, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'mirror:5000/web-v2:1', ports: [{containerPort: 443}]}]}
---
name: only the mesh's proxy declares a port
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 443}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, labels: {app: web}}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: istio-proxy, ports: [{containerPort: 15090}]}]}
---
name: a port for scraping is not declared
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{name: metrics, port: 8383}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, labels: {app: web}}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: web, ports: [{containerPort: 15090}]}]}
