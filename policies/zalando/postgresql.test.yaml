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
