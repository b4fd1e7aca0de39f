name: programmed
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
    listeners:
      - name: https
        conditions:
          - {type: Accepted, status: "True"}
          - {type: Programmed, status: "True"}
          - {type: Conflicted, status: "False"}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
---
name: waits for an address
want: {status: Progressing, reason: AddressNotAssigned}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotAssigned}]
---
name: the address cannot be used
want: {status: Degraded, reason: AddressNotUsable}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotUsable}]
---
name: a listener has no certificate
want: {status: Degraded, reason: InvalidCertificateRef, message: listener https}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
    listeners:
      - name: https
        conditions:
          - {type: Programmed, status: "False", reason: Invalid}
          - {type: ResolvedRefs, status: "False", reason: InvalidCertificateRef}
---
name: listeners conflict
want: {status: Degraded, reason: HostnameConflict}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
    listeners: [{name: https, conditions: [{type: Conflicted, status: "True", reason: HostnameConflict}]}]
---
name: an old generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    conditions:
      - {type: Accepted, status: "True", observedGeneration: 1}
      - {type: Programmed, status: "True", observedGeneration: 1}
---
name: waits on a refused class
want: {status: Degraded, rootCauses: [GatewayClass/public]}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  spec: {gatewayClassName: public}
  status:
    conditions:
      - {type: Accepted, status: Unknown, reason: Pending}
      - {type: Programmed, status: Unknown, reason: Pending}
context:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    metadata: {name: public}
    status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters}]}
---
name: the Gateway does not allow the set
want: {status: Degraded, reason: NotAllowed}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: ListenerSet
  metadata: {name: a, namespace: shop}
  spec: {parentRef: {name: edge}}
  status: {conditions: [{type: Accepted, status: "False", reason: NotAllowed}]}
---
name: ready under the early condition names
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1beta1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Scheduled, status: "True"}, {type: Ready, status: "True"}]}
---
name: invalid listeners under the early condition names
want: {status: Degraded, reason: ListenersNotValid}
object:
  apiVersion: gateway.networking.k8s.io/v1beta1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Scheduled, status: "True"}, {type: Ready, status: "False", reason: ListenersNotValid}]}
