name: healthy
want: {status: Healthy}
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: default}
  status: {phase: Ready, state: Created, ceph: {health: HEALTH_OK}}
---
name: Ceph warns
want: {status: Degraded, reason: CephHealthWarning, message: clock skew}
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: default}
  status: {phase: Ready, ceph: {health: HEALTH_WARN, details: {MON_CLOCK_SKEW: {message: clock skew}}}}
---
name: reconcile failed
want: {status: Degraded, message: no mons}
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: default, generation: 2}
  status: {phase: Progressing, state: Error, message: no mons, observedGeneration: 1}
---
name: configuring
want: {status: Progressing}
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: default}
  status: {phase: Progressing, state: Creating}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: default}
