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
---
name: with no status, the Event has the error
want: {status: Degraded, reason: ErrUnsealFailed}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {name: a, namespace: shop}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.errunsealfailed1150w, namespace: shop}
    involvedObject: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, name: a, namespace: shop}
    type: Warning
    reason: ErrUnsealFailed
    message: 'Failed to unseal: no key could decrypt secret (password)'
    count: 1
    firstTimestamp: '2026-03-01T11:50:00Z'
    lastTimestamp: '2026-03-01T11:50:00Z'
---
name: with no status, and unsealed since the error
want: {status: Progressing}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {name: a, namespace: shop}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.errunsealfailed1150w, namespace: shop}
    involvedObject: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, name: a, namespace: shop}
    type: Warning
    reason: ErrUnsealFailed
    message: 'Failed to unseal: no key could decrypt secret (password)'
    count: 1
    firstTimestamp: '2026-03-01T11:50:00Z'
    lastTimestamp: '2026-03-01T11:50:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: a.unsealed1155n, namespace: shop}
    involvedObject: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, name: a, namespace: shop}
    type: Normal
    reason: Unsealed
    message: SealedSecret unsealed successfully
    count: 1
    firstTimestamp: '2026-03-01T11:55:00Z'
    lastTimestamp: '2026-03-01T11:55:00Z'
---
name: Synced outranks an old Event
want: {status: Healthy}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Synced, status: 'True'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.errunsealfailed1150w, namespace: shop}
    involvedObject: {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, name: a, namespace: shop}
    type: Warning
    reason: ErrUnsealFailed
    message: 'Failed to unseal: no key could decrypt secret (password)'
    count: 1
    firstTimestamp: '2026-03-01T11:50:00Z'
    lastTimestamp: '2026-03-01T11:50:00Z'
