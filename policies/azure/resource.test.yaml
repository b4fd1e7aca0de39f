name: no status
want: {status: Progressing}
object: {apiVersion: storage.azure.com/v1api20230101, kind: StorageAccount, metadata: {name: a, namespace: default}}
---
name: succeeded
want: {status: Healthy}
object:
  apiVersion: storage.azure.com/v1api20230101
  kind: StorageAccount
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True", reason: Succeeded}]}
---
name: reconciling
want: {status: Progressing}
object:
  apiVersion: storage.azure.com/v1api20230101
  kind: StorageAccount
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", severity: Info, reason: Reconciling}]}
---
name: given up
want: {status: Degraded, terminal: true}
object:
  apiVersion: storage.azure.com/v1api20230101
  kind: StorageAccount
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: StorageAccountAlreadyTaken, observedGeneration: 1}
---
name: given up on an earlier spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: storage.azure.com/v1api20230101
  kind: StorageAccount
  metadata: {name: a, namespace: default, generation: 2}
  status:
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: StorageAccountAlreadyTaken, observedGeneration: 1}
---
name: a retried failure
want: {status: Degraded, terminal: false}
object:
  apiVersion: storage.azure.com/v1api20230101
  kind: StorageAccount
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", severity: Warning, reason: AuthorizationFailed}]}
---
name: waiting for a reference
want: {status: Progressing}
object:
  apiVersion: storage.azure.com/v1api20230101
  kind: StorageAccount
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", severity: Warning, reason: ReferenceNotFound}]}
---
name: it fails with its owner
want: {status: Degraded, rootCauses: [ResourceGroup/rg]}
object:
  apiVersion: storage.azure.com/v1api20230101
  kind: StorageAccount
  metadata: {name: a, namespace: default}
  spec: {owner: {name: rg}}
  status: {conditions: [{type: Ready, status: "False", severity: Warning, reason: WaitingForOwner}]}
context:
  - apiVersion: resources.azure.com/v1api20200601
    kind: ResourceGroup
    metadata: {name: rg, namespace: default}
    status: {conditions: [{type: Ready, status: "False", severity: Error, reason: LocationNotAvailable}]}
