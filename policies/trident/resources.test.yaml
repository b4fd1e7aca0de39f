name: installed
want: {status: Healthy}
object:
  apiVersion: trident.netapp.io/v1
  kind: TridentOrchestrator
  metadata: {name: a, namespace: default}
  status: {status: Installed}
---
name: updating
want: {status: Progressing}
object:
  apiVersion: trident.netapp.io/v1
  kind: TridentOrchestrator
  metadata: {name: a, namespace: default}
  status: {status: Updating}
---
name: bound
want: {status: Healthy}
object:
  apiVersion: trident.netapp.io/v1
  kind: TridentBackendConfig
  metadata: {name: a, namespace: default}
  status: {phase: Bound, lastOperationStatus: Success}
---
name: an update failed
want: {status: Degraded, message: bad login}
object:
  apiVersion: trident.netapp.io/v1
  kind: TridentBackendConfig
  metadata: {name: a, namespace: default}
  status: {phase: Bound, lastOperationStatus: Failed, message: bad login}
---
name: mirroring
want: {status: Healthy}
object:
  apiVersion: trident.netapp.io/v1
  kind: TridentMirrorRelationship
  metadata: {name: a, namespace: default}
  status: {conditions: [{state: established}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: trident.netapp.io/v1
  kind: TridentBackendConfig
  metadata: {name: a, namespace: default}
