name: ready
want: {status: Healthy}
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: default}
  status: {phase: Ready}
---
name: failed on the new spec
want: {status: Degraded}
object:
  apiVersion: ceph.rook.io/v1
  kind: CephObjectStoreUser
  metadata: {name: a, namespace: default, generation: 2}
  status: {phase: ReconcileFailed, observedGeneration: 1}
---
name: waiting on a broken cluster
want: {status: Progressing, rootCauses: [CephCluster/c]}
object:
  apiVersion: ceph.rook.io/v1
  kind: CephFilesystem
  metadata: {name: a, namespace: default}
  status: {phase: Progressing}
context:
  - {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: c, namespace: default}, status: {phase: Failure}}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: ceph.rook.io/v1
  kind: CephObjectStore
  metadata: {name: a, namespace: default}
