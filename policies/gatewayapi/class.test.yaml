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
