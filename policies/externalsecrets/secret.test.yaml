name: synced
want: {status: Healthy}
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    syncedResourceVersion: 2-ab12
    conditions:
      - {type: Ready, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
---
name: Ready describes the previous spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata:
    name: smtp-login
    namespace: messaging
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 2
  spec:
    refreshPolicy: OnChange
    secretStoreRef:
      kind: ClusterSecretStore
      name: main-store
    target:
      name: smtp-login
    data:
    - secretKey: login
      remoteRef:
        key: mail/login-v2
  status:
    binding:
      name: smtp-login
    refreshTime: '2026-09-14T09:30:03Z'
    syncedResourceVersion: 1-7be0c41d92a35f68e1d04b7c3a9f5e26
    conditions:
    - type: Ready
      status: 'True'
      reason: SecretSynced
      lastTransitionTime: '2026-09-14T09:30:03Z'
---
name: created once
want: {status: Healthy}
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {refreshPolicy: CreatedOnce}
  status:
    syncedResourceVersion: 1-ab12
    conditions:
      - {type: Ready, status: "True"}
---
name: never refreshed
want: {status: Healthy}
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {refreshInterval: 0s}
  status:
    syncedResourceVersion: 1-ab12
    conditions:
      - {type: Ready, status: "True"}
---
name: the new spec fails to sync
want: {status: Degraded, reason: SecretSyncedError}
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    syncedResourceVersion: 1-ab12
    conditions:
      - {type: Ready, status: "False", reason: SecretSyncedError}
---
name: its store has failed
want: {status: Degraded, rootCauses: [SecretStore/vault]}
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {secretStoreRef: {name: vault}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: SecretSyncedError}
context:
  - apiVersion: external-secrets.io/v1
    kind: SecretStore
    metadata: {name: vault, namespace: shop}
    status:
      conditions:
        - {type: Ready, status: "False"}
---
name: a store to push to has failed
want: {status: Degraded, rootCauses: [ClusterSecretStore/vault]}
object:
  apiVersion: external-secrets.io/v1alpha1
  kind: PushSecret
  metadata: {name: a, namespace: shop}
  spec: {secretStoreRefs: [{kind: ClusterSecretStore, name: vault}]}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Errored}
context:
  - apiVersion: external-secrets.io/v1
    kind: ClusterSecretStore
    metadata: {name: vault}
    status:
      conditions:
        - {type: Ready, status: "False"}
---
name: not refreshed for many intervals
want: {status: Degraded, reason: IntervalMissed}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {refreshInterval: 1h}
  status:
    refreshTime: "2026-03-01T02:00:00Z"
    conditions:
      - {type: Ready, status: "True"}
---
name: within a long interval
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {refreshInterval: 24h}
  status:
    refreshTime: "2026-03-01T02:00:00Z"
    conditions:
      - {type: Ready, status: "True"}
---
name: refreshed only on a change
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {refreshInterval: 1h, refreshPolicy: OnChange}
  status:
    refreshTime: "2026-03-01T02:00:00Z"
    conditions:
      - {type: Ready, status: "True"}
---
name: refreshed only in its windows
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {refreshInterval: 1h, syncWindows: {kind: allow}}
  status:
    refreshTime: "2026-03-01T02:00:00Z"
    conditions:
      - {type: Ready, status: "True"}
---
name: ready, with its Secret deleted
want: {status: Degraded, reason: SecretDeleted}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True", reason: SecretDeleted}
---
name: ready, although nothing was ever found
want: {status: Degraded}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True", reason: SecretSynced, message: secret retained due to DeletionPolicy=Retain}
---
name: its Secret is kept although the provider has dropped the data
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {}
  status:
    binding: {name: a}
    conditions:
      - {type: Ready, status: "True", reason: SecretSynced, message: secret retained due to DeletionPolicy=Retain}
---
name: it was tried before its store was ready
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {secretStoreRef: {name: vault}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: SecretSyncedError, lastTransitionTime: "2026-03-01T11:59:00Z"}
context:
  - apiVersion: external-secrets.io/v1
    kind: SecretStore
    metadata: {name: vault, namespace: shop}
    status:
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-01T11:59:05Z"}
---
name: it was tried when its store was ready
want: {status: Degraded}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {secretStoreRef: {name: vault}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: SecretSyncedError, lastTransitionTime: "2026-03-01T11:59:00Z"}
context:
  - apiVersion: external-secrets.io/v1
    kind: SecretStore
    metadata: {name: vault, namespace: shop}
    status:
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-01T11:00:00Z"}
---
name: an Event of an earlier failure proves nothing
want: {status: Degraded, missing: []}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {secretStoreRef: {name: vault}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: SecretSyncedError, lastTransitionTime: "2026-03-01T11:59:00Z"}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: a, namespace: shop}
    type: Warning
    reason: UpdateFailed
    message: 'SecretStore "vault" not found'
    lastTimestamp: "2026-03-01T11:30:00Z"
---
name: its store is not among those collected
want: {status: Degraded, missing: [SecretStore/vault]}
collected: [SecretStore.external-secrets.io]
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {secretStoreRef: {name: vault}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: SecretSyncedError}
---
name: its generator does not exist
want: {status: Degraded, missing: [Password/db]}
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {dataFrom: [{sourceRef: {generatorRef: {kind: Password, name: db}}}]}
  status:
    conditions:
      - {type: Ready, status: "False", reason: SecretSyncedError}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: a, namespace: shop}
    type: Warning
    reason: UpdateFailed
    message: 'Password.generators.external-secrets.io "db" not found'
    lastTimestamp: "2026-03-01T11:30:00Z"
---
name: the error is about the store that it named before
want: {status: Progressing, reason: StaleGeneration}
now: "2026-03-01T11:31:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {secretStoreRef: {name: vault}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: SecretSyncedError}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: a, namespace: shop}
    type: Warning
    reason: UpdateFailed
    message: 'SecretStore "old" is not ready'
    lastTimestamp: "2026-03-01T11:30:00Z"
---
name: no new attempt has followed the edit
want: {status: Degraded}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {secretStoreRef: {name: vault}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: SecretSyncedError}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: a, namespace: shop}
    type: Warning
    reason: UpdateFailed
    message: 'SecretStore "old" is not ready'
    lastTimestamp: "2026-03-01T11:30:00Z"
---
name: an immutable Secret is not refreshed
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: external-secrets.io/v1beta1
  kind: ExternalSecret
  metadata: {name: a, namespace: shop}
  spec: {refreshInterval: 1h, target: {immutable: true}}
  status:
    refreshTime: "2026-02-01T00:00:00Z"
    conditions: [{type: Ready, status: "True", reason: SecretSynced}]
