name: admitted
want: {status: Healthy}
object:
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: a, namespace: shop}
  spec: {to: {name: web}}
  status: {ingress: [{routerName: public, conditions: [{type: Admitted, status: "True"}]}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: a, namespace: shop}
---
name: one router refuses
want: {status: Degraded, reason: HostAlreadyClaimed, message: router inner}
object:
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: a, namespace: shop}
  status:
    ingress:
      - {routerName: public, conditions: [{type: Admitted, status: "True"}]}
      - {routerName: inner, conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}
