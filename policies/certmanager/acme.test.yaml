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
