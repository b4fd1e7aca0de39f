name: accepted
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  metadata: {name: a}
  status: {conditions: [{type: Accepted, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  metadata: {name: a}
---
name: no controller yet
want: {status: Progressing}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  metadata: {name: a}
  status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}]}
---
name: bad parameters
want: {status: Degraded}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  metadata: {name: a}
  status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters}]}
---
name: served on a best effort
want: {status: Healthy, note: CRDs are too new}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  metadata: {name: a}
  status:
    conditions:
      - {type: Accepted, status: "True"}
      - {type: SupportedVersion, status: "False", reason: UnsupportedVersion, message: CRDs are too new}
---
name: no controller has ever answered
want: {status: Degraded, reason: NoController, message: example.com/gw}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  metadata: {name: public, creationTimestamp: '2026-02-20T02:00:00Z'}
  spec: {controllerName: example.com/gw}
  status:
    conditions:
      - type: Accepted
        status: Unknown
        reason: Pending
        message: Waiting for controller
        lastTransitionTime: '1970-01-01T00:00:00Z'
---
name: its controller may still be starting
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  metadata: {name: public, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {controllerName: example.com/gw}
  status:
    conditions:
      - type: Accepted
        status: Unknown
        reason: Pending
        message: Waiting for controller
        lastTransitionTime: '1970-01-01T00:00:00Z'
