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
---
name: Ready, and failed in Azure
want: {status: Degraded, message: status.provisioningState is Failed}
object:
  apiVersion: containerservice.azure.com/v1api20240901
  kind: ManagedCluster
  metadata: {name: a, namespace: default}
  status:
    provisioningState: Failed
    conditions:
      - {type: Ready, status: "True", reason: Succeeded}
---
name: Ready, and stopped by a person
want: {status: Suspended}
object:
  apiVersion: containerservice.azure.com/v1api20240901
  kind: ManagedCluster
  metadata: {name: a, namespace: default}
  status:
    provisioningState: Succeeded
    powerState: {code: Stopped}
    conditions:
      - {type: Ready, status: "True", reason: Succeeded}
---
name: Ready, and running
want: {status: Healthy}
object:
  apiVersion: containerservice.azure.com/v1api20240901
  kind: ManagedCluster
  metadata: {name: a, namespace: default}
  status:
    provisioningState: Succeeded
    powerState: {code: Running}
    conditions:
      - {type: Ready, status: "True", reason: Succeeded}
---
name: the operator did not find its Secret
want: {status: Degraded, missing: [Secret/login]}
object:
  apiVersion: dbforpostgresql.azure.com/v1api20240801
  kind: FlexibleServer
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", severity: Warning, reason: SecretNotFound,
         message: 'default/login does not exist (Secret "login" not found)'}
---
name: the Secret has been created since
want: {status: Progressing, missing: []}
object:
  apiVersion: dbforpostgresql.azure.com/v1api20240801
  kind: FlexibleServer
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", severity: Warning, reason: SecretNotFound,
         message: 'default/login does not exist (Secret "login" not found)'}
context:
  - {apiVersion: v1, kind: Secret, metadata: {name: login, namespace: default}}
