name: peered
want: {status: Healthy}
object:
  apiVersion: ocs.openshift.io/v1
  kind: StorageClusterPeer
  metadata: {name: a, namespace: default}
  status: {state: Peered}
---
name: invalid
want: {status: Degraded}
object:
  apiVersion: ocs.openshift.io/v1
  kind: StorageAutoScaler
  metadata: {name: a, namespace: default}
  status: {phase: Invalid}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: ocs.openshift.io/v1
  kind: OCSInitialization
  metadata: {name: a, namespace: default}
