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
---
name: an invalid edit shows only in Events
want: {status: Degraded, reason: ReconcileFailing, message: unrecognized failure domain, terminal: false}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: shop, generation: 2}
  status: {phase: Ready, observedGeneration: 1}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilefailed1130w, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, name: a, namespace: shop}
    type: Warning
    reason: ReconcileFailed
    message: 'failed to reconcile CephBlockPool "shop/a". invalid pool CR "a" spec: unrecognized failure domain rack'
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:55:00Z'
---
name: an error in the first minutes of a change
want: {status: Progressing}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: shop, generation: 2}
  status: {phase: Ready, observedGeneration: 1}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilefailed1157w, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, name: a, namespace: shop}
    type: Warning
    reason: ReconcileFailed
    message: 'failed to reconcile CephBlockPool "shop/a". invalid pool CR "a" spec: unrecognized failure domain rack'
    count: 12
    firstTimestamp: '2026-03-01T11:57:00Z'
    lastTimestamp: '2026-03-01T11:59:00Z'
---
name: a success has followed the errors
want: {status: Healthy}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: shop, generation: 1}
  status: {phase: Ready, observedGeneration: 1}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilefailed1130w, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, name: a, namespace: shop}
    type: Warning
    reason: ReconcileFailed
    message: 'failed to reconcile CephBlockPool "shop/a". invalid pool CR "a" spec: unrecognized failure domain rack'
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:55:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilesucceeded1156n, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, name: a, namespace: shop}
    type: Normal
    reason: ReconcileSucceeded
    message: successfully configured CephBlockPool "shop/a"
    count: 1
    firstTimestamp: '2026-03-01T11:56:00Z'
    lastTimestamp: '2026-03-01T11:56:00Z'
---
name: an error that comes now and then, between successes
want: {status: Healthy}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: shop, generation: 1}
  status: {phase: Ready, observedGeneration: 1}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilefailed1110w, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, name: a, namespace: shop}
    type: Warning
    reason: ReconcileFailed
    message: 'failed to reconcile CephBlockPool "shop/a". invalid pool CR "a" spec: unrecognized failure domain rack'
    count: 12
    firstTimestamp: '2026-03-01T11:10:00Z'
    lastTimestamp: '2026-03-01T11:59:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilesucceeded1111n, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, name: a, namespace: shop}
    type: Normal
    reason: ReconcileSucceeded
    message: successfully configured CephBlockPool "shop/a"
    count: 12
    firstTimestamp: '2026-03-01T11:11:00Z'
    lastTimestamp: '2026-03-01T11:58:00Z'
---
name: the errors stopped long ago
want: {status: Healthy}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: shop, generation: 1}
  status: {phase: Ready, observedGeneration: 1}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilefailed1105w, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, name: a, namespace: shop}
    type: Warning
    reason: ReconcileFailed
    message: 'failed to reconcile CephBlockPool "shop/a". invalid pool CR "a" spec: unrecognized failure domain rack'
    count: 12
    firstTimestamp: '2026-03-01T11:05:00Z'
    lastTimestamp: '2026-03-01T11:25:00Z'
---
name: the Event says why it failed
want: {status: Degraded, reason: Failure, message: failed to create pool}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephBlockPool
  metadata: {name: a, namespace: shop}
  status: {phase: Failure, observedGeneration: 1}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilefailed1159w, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, name: a, namespace: shop}
    type: Warning
    reason: ReconcileFailed
    message: failed to reconcile CephBlockPool "shop/a". failed to create pool "a".
    count: 1
    firstTimestamp: '2026-03-01T11:59:00Z'
    lastTimestamp: '2026-03-01T11:59:00Z'
