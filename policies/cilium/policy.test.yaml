name: valid
want: {status: Healthy}
object:
  apiVersion: cilium.io/v2
  kind: CiliumNetworkPolicy
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Valid, status: "True"}]}
---
name: no status, as in older releases
want: {status: Unchecked}
object:
  apiVersion: cilium.io/v2
  kind: CiliumNetworkPolicy
  metadata: {name: a, namespace: shop}
---
name: invalid
want: {status: Degraded}
object:
  apiVersion: cilium.io/v2
  kind: CiliumNetworkPolicy
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Valid, status: "False", message: bad port}]}
---
name: a node cannot import it
want: {status: Degraded, reason: ImportFailed}
object:
  apiVersion: cilium.io/v2
  kind: CiliumNetworkPolicy
  metadata: {name: a, namespace: shop}
  status: {nodes: {worker-1: {error: bad port}}}
