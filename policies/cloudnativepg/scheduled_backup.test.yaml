name: scheduled
want: {status: Healthy}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: data}
  status: {lastCheckTime: '2026-03-01T10:00:00Z'}
---
name: invalid
want: {status: Degraded, terminal: true}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: data}
  status: {error: bad schedule}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: data}
  spec: {suspend: true}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: data}
