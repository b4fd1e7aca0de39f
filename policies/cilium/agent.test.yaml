name: ready
want: {status: Healthy}
object:
  apiVersion: cilium.io/v2
  kind: CiliumEndpoint
  metadata: {name: a, namespace: shop}
  status: {state: ready}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: cilium.io/v2
  kind: CiliumEndpoint
  metadata: {name: a, namespace: shop}
---
name: waits for an identity
want: {status: Progressing}
object:
  apiVersion: cilium.io/v2
  kind: CiliumEndpoint
  metadata: {name: a, namespace: shop}
  status: {state: waiting-for-identity}
---
name: a node without addresses
want: {status: Degraded, reason: IPAMError}
object:
  apiVersion: cilium.io/v2
  kind: CiliumNode
  metadata: {name: a, namespace: shop}
  status: {ipam: {operator-status: {error: the pool is used up}}}
---
name: a silent node
want: {status: Unchecked}
object:
  apiVersion: cilium.io/v2
  kind: CiliumNode
  metadata: {name: a, namespace: shop}
