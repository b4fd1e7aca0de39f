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
---
name: HEALTH_OK, as of ten days ago
want: {status: Degraded, reason: IntervalMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: app}
  status: {phase: Ready, ceph: {health: HEALTH_OK, lastChecked: '2026-02-20T02:00:00Z'}}
---
name: HEALTH_OK, as of now
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: app}
  status: {phase: Ready, ceph: {health: HEALTH_OK, lastChecked: '2026-03-02T11:55:00Z'}}
---
name: the check is switched off
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: app}
  status: {phase: Ready, ceph: {health: HEALTH_OK, lastChecked: '2026-02-20T02:00:00Z'}}
  spec: {healthCheck: {daemonHealth: {status: {disabled: true}}}}
