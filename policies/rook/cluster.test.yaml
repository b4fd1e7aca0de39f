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
---
name: Ceph warns while an update restarts an OSD
want: {status: Progressing}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: shop}
  status:
    phase: Progressing
    ceph:
      health: HEALTH_WARN
      lastChanged: '2026-03-01T11:58:00Z'
      details:
        OSD_DOWN: {message: 1 osds down}
---
name: the warning has outlasted any restart
want: {status: Degraded, reason: CephHealthWarning}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: shop}
  status:
    phase: Progressing
    ceph:
      health: HEALTH_WARN
      lastChanged: '2026-03-01T11:00:00Z'
      details:
        OSD_DOWN: {message: 1 osds down}
---
name: a new warning with no update under way
want: {status: Degraded, reason: CephHealthWarning}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: shop}
  status:
    phase: Ready
    ceph:
      health: HEALTH_WARN
      lastChanged: '2026-03-01T11:58:00Z'
      details:
        OSD_DOWN: {message: 1 osds down}
---
name: Ceph is well, and every reconcile fails
want: {status: Degraded, reason: ReconcileFailing}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: shop}
  status:
    phase: Ready
    ceph: {health: HEALTH_OK, lastChanged: '2026-03-01T09:00:00Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilefailed1120w, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephCluster, name: a, namespace: shop}
    type: Warning
    reason: ReconcileFailed
    message: failed to reconcile CephCluster "shop/a". failed the ceph version check
    count: 12
    firstTimestamp: '2026-03-01T11:20:00Z'
    lastTimestamp: '2026-03-01T11:52:00Z'
---
name: one reconcile has failed
want: {status: Healthy}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: a, namespace: shop}
  status:
    phase: Ready
    ceph: {health: HEALTH_OK, lastChanged: '2026-03-01T09:00:00Z'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconcilefailed1152w, namespace: shop}
    involvedObject: {apiVersion: ceph.rook.io/v1, kind: CephCluster, name: a, namespace: shop}
    type: Warning
    reason: ReconcileFailed
    message: failed to reconcile CephCluster "shop/a". failed the ceph version check
    count: 1
    firstTimestamp: '2026-03-01T11:52:00Z'
    lastTimestamp: '2026-03-01T11:52:00Z'
