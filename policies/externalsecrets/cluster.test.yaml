name: recovered from an earlier failure
want: {status: Healthy}
object:
  apiVersion: external-secrets.io/v1
  kind: ClusterExternalSecret
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: NotReady, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: external-secrets.io/v1
  kind: ClusterExternalSecret
  metadata: {name: a}
---
name: a namespace has failed
want: {status: Degraded, reason: NamespaceFailed, message: "web: forbidden"}
object:
  apiVersion: external-secrets.io/v1
  kind: ClusterExternalSecret
  metadata: {name: a}
  status:
    failedNamespaces: [{namespace: web, reason: forbidden}]
    conditions:
      - {type: Ready, status: "False"}
---
name: an early release reports a failure
want: {status: Degraded}
object:
  apiVersion: external-secrets.io/v1
  kind: ClusterExternalSecret
  metadata: {name: a}
  status:
    conditions:
      - {type: NotReady, status: "True"}
