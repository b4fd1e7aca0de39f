name: valid
want: {status: Healthy}
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata: {name: a, namespace: shop}
  status: {state: valid}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata: {name: a, namespace: shop}
---
name: waiting for DNS
want: {status: Progressing, message: propagation}
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata: {name: a, namespace: shop}
  status: {state: pending, reason: Waiting for DNS-01 challenge propagation}
---
name: no state yet
want: {status: Progressing, reason: NotStarted}
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata: {name: a, namespace: shop}
  status: {reason: connection refused}
---
name: errored
want: {status: Degraded, terminal: true}
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata: {name: a, namespace: shop}
  status: {state: errored}
---
name: no solver fits
want: {status: Degraded, reason: NoSolver}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata: {name: a, namespace: shop}
  status: {state: pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {kind: Order, namespace: shop, name: a}
    type: Warning
    reason: Solver
    message: no configured challenge solvers can be used
    lastTimestamp: "2026-03-01T11:59:00Z"
---
name: a solver has been added since
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata: {name: a, namespace: shop}
  status: {state: pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {kind: Order, namespace: shop, name: a}
    type: Warning
    reason: Solver
    message: no configured challenge solvers can be used
    lastTimestamp: "2026-03-01T11:50:00Z"
  - apiVersion: v1
    kind: Event
    metadata: {name: a.2, namespace: shop}
    involvedObject: {kind: Order, namespace: shop, name: a}
    type: Normal
    reason: Created
    message: Created Challenge resource
    lastTimestamp: "2026-03-01T11:59:00Z"
---
name: the self-check has failed for two hours
want: {status: Degraded, message: propagation}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T10:00:00Z"}
  status: {state: pending, processing: true, presented: true, reason: Waiting for DNS-01 challenge propagation}
---
name: the self-check has failed for half an hour
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T11:30:00Z"}
  status: {state: pending, processing: true, presented: true, reason: Waiting for DNS-01 challenge propagation}
---
name: the DNS provider has refused for half an hour
want: {status: Degraded, message: access denied to zone Z1}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T11:30:00Z"}
  status: {state: pending, processing: true, reason: a redacted error}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {kind: Challenge, namespace: shop, name: a}
    type: Warning
    reason: PresentError
    message: access denied to zone Z1
    lastTimestamp: "2026-03-01T11:59:00Z"
---
name: the DNS provider has just refused
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T11:58:00Z"}
  status: {state: pending, processing: true, reason: a redacted error}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {kind: Challenge, namespace: shop, name: a}
    type: Warning
    reason: PresentError
    message: access denied to zone Z1
    lastTimestamp: "2026-03-01T11:59:00Z"
---
name: it waits for its turn
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T11:30:00Z"}
  status: {state: pending}
