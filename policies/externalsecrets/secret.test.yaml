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
