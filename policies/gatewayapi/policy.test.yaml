name: accepted
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: BackendTLSPolicy
  metadata: {name: a, namespace: shop}
  status:
    ancestors:
      - ancestorRef: {name: edge}
        controllerName: example.com/a
        conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "True"}]
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: BackendTLSPolicy
  metadata: {name: a, namespace: shop}
---
name: another policy wins
want: {status: Degraded, reason: Conflicted}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: BackendTLSPolicy
  metadata: {name: a, namespace: shop}
  status:
    ancestors:
      - ancestorRef: {name: edge}
        controllerName: example.com/a
        conditions: [{type: Accepted, status: "False", reason: Conflicted}]
