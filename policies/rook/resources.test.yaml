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
---
name: Ready, and its mirror fails
want: {status: Degraded, reason: MirroringFailed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: app}
  spec: {mirroring: {enabled: true}}
  status: {phase: Ready, mirroringStatus: {summary: {health: ERROR}}}
---
name: its mirror warns
want: {status: Healthy, notes: [MirroringWarning]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: app}
  spec: {mirroring: {enabled: true}}
  status: {phase: Ready, mirroringStatus: {summary: {health: WARNING}}}
---
name: its mirror was switched off
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: app}
  spec: {mirroring: {enabled: false}}
  status: {phase: Ready, mirroringStatus: {summary: {health: ERROR}}}
