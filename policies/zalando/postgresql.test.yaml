name: running
want: {status: Healthy}
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {name: a, namespace: data}
  status: {PostgresClusterStatus: Running}
---
name: being created
want: {status: Progressing}
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {name: a, namespace: data}
  status: {PostgresClusterStatus: Creating}
---
name: a sync failed
want: {status: Degraded, reason: SyncFailed}
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {name: a, namespace: data}
  status: {PostgresClusterStatus: SyncFailed}
---
name: invalid
want: {status: Degraded, terminal: true}
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {name: a, namespace: data}
  status: {PostgresClusterStatus: Invalid}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {name: a, namespace: data}
---
name: Running after a failed major upgrade
want: {status: Degraded, reason: MajorUpgradeFailed}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata:
    name: a
    namespace: shop
    annotations: {last-major-upgrade-failure: '2026-03-01T11:00:00Z'}
  status: {PostgresClusterStatus: Running}
---
name: Running after a major upgrade
want: {status: Healthy}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata:
    name: a
    namespace: shop
    annotations: {last-major-upgrade-success: '2026-03-01T11:00:00Z'}
  status: {PostgresClusterStatus: Running}
---
name: the Event says why the sync failed
want: {status: Degraded, reason: SyncFailed, message: could not sync roles}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {name: a, namespace: shop}
  status: {PostgresClusterStatus: SyncFailed}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.sync1150w, namespace: shop}
    involvedObject: {apiVersion: acid.zalan.do/v1, kind: postgresql, name: a, namespace: shop}
    type: Warning
    reason: Sync
    message: 'could not sync cluster: could not sync roles: connection refused'
    count: 1
    firstTimestamp: '2026-03-01T11:50:00Z'
    lastTimestamp: '2026-03-01T11:50:00Z'
