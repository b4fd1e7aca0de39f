name: unsealed
want: {status: Healthy}
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Synced, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {name: a, namespace: shop}
---
name: sealed with another key
want: {status: Degraded, message: no key}
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Synced, status: "False", message: no key could decrypt secret}
---
name: sealed again since the failure
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    conditions:
      - {type: Synced, status: "False"}
