name: a later pod has done the same work
want: {status: Degraded, gates: false}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:51:00Z"}
  spec: {containers: [{name: load, args: [orders]}]}
  status: {phase: Failed}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: b, namespace: shop, creationTimestamp: "2026-05-01T11:55:00Z"}
    spec: {containers: [{name: load, args: [orders]}]}
    status: {phase: Succeeded}
---
name: the success came first
want: {status: Degraded, gates: true}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:51:00Z"}
  spec: {containers: [{name: load, args: [orders]}]}
  status: {phase: Failed}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: b, namespace: shop, creationTimestamp: "2026-05-01T11:40:00Z"}
    spec: {containers: [{name: load, args: [orders]}]}
    status: {phase: Succeeded}
---
name: the later pod did other work
want: {status: Degraded, gates: true}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:51:00Z"}
  spec: {containers: [{name: load, args: [orders]}]}
  status: {phase: Failed}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: b, namespace: shop, creationTimestamp: "2026-05-01T11:55:00Z"}
    spec: {containers: [{name: load, args: [stock]}]}
    status: {phase: Succeeded}
---
name: or did it to another node
want: {status: Degraded, gates: true}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:51:00Z"}
  spec:
    containers:
      - {name: load, args: [orders]}
    nodeName: w1
    volumes:
      - {name: host, hostPath: {path: /}}
  status: {phase: Failed}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: b, namespace: shop, creationTimestamp: "2026-05-01T11:55:00Z"}
    spec:
      containers:
        - {name: load, args: [orders]}
      nodeName: w2
      volumes:
        - {name: host, hostPath: {path: /}}
    status: {phase: Succeeded}
---
name: a later Job has done the same work
want: {status: Degraded, gates: false}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T10:00:00Z"}
  spec: {template: {spec: {containers: [{name: load, args: [orders]}]}}}
  status: {conditions: [{type: Failed, status: "True"}]}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: b, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
    spec: {template: {spec: {containers: [{name: load, args: [orders]}]}}}
    status: {conditions: [{type: Complete, status: "True"}]}
---
name: the later Job did other work
want: {status: Degraded, gates: true}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T10:00:00Z"}
  spec: {template: {spec: {containers: [{name: load, args: [orders]}]}}}
  status: {conditions: [{type: Failed, status: "True"}]}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: b, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
    spec: {template: {spec: {containers: [{name: load, args: [stock]}]}}}
    status: {conditions: [{type: Complete, status: "True"}]}
