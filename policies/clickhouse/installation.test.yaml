name: completed
want: {status: Healthy}
object:
  apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  metadata: {name: a, namespace: data}
  status: {status: Completed, hosts: 2}
---
name: reconciling
want: {status: Progressing}
object:
  apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  metadata: {name: a, namespace: data}
  status: {status: InProgress, hosts: 2}
---
name: aborted
want: {status: Degraded, message: timed out}
object:
  apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  metadata: {name: a, namespace: data}
  status: {status: Aborted, error: timed out}
---
name: completed without a host
want: {status: Degraded, reason: HostsFailed}
object:
  apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  metadata: {name: a, namespace: data}
  status: {status: Completed, hostsFailed: 1}
---
name: stopped
want: {status: Suspended, reason: Stopped}
object:
  apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  metadata: {name: a, namespace: data}
  spec: {stop: 'yes'}
  status: {status: Completed}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  metadata: {name: a, namespace: data}
