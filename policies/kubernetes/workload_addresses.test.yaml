name: the address is right
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app}
  spec: {template: {spec: {containers: [{name: a, env: [{name: CART_ADDR, value: 'checkout:443'}]}]}}}
  status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: checkout, namespace: app}
    spec: {selector: {app: checkout}, ports: [{port: 443}]}
    status: {}
---
name: the host nearly matches a Service
want: {status: Healthy, note: 'names chekout, and the dump has no such Service, only checkout'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app}
  spec: {template: {spec: {containers: [{name: a, env: [{name: CART_ADDR, value: 'chekout:443'}]}]}}}
  status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: checkout, namespace: app}
    spec: {selector: {app: checkout}, ports: [{port: 443}]}
    status: {}
---
name: the Service lacks the port
want: {status: Healthy, note: 'port 8443 of Service checkout, which has only 443'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app}
  spec:
    template: {spec: {containers: [{name: a, env: [{name: CART_ADDR, value: 'https://checkout.app.svc:8443/pay'}]}]}}
  status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: checkout, namespace: app}
    spec: {selector: {app: checkout}, ports: [{port: 443}]}
    status: {}
---
name: the host resembles no Service
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app}
  spec: {template: {spec: {containers: [{name: a, env: [{name: CART_ADDR, value: 'tracing:4317'}]}]}}}
  status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: checkout, namespace: app}
    spec: {selector: {app: checkout}, ports: [{port: 443}]}
    status: {}
---
name: the host is outside the cluster
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app}
  spec: {template: {spec: {containers: [{name: a, env: [{name: CART_ADDR, value: 'checkout.example.com:8443'}]}]}}}
  status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: checkout, namespace: app}
    spec: {selector: {app: checkout}, ports: [{port: 443}]}
    status: {}
---
name: a headless Service forwards any port
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app}
  spec: {template: {spec: {containers: [{name: a, env: [{name: CART_ADDR, value: 'checkout:8443'}]}]}}}
  status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: checkout, namespace: app}
    spec: {selector: {app: checkout}, ports: [{port: 443}], clusterIP: None}
    status: {}
