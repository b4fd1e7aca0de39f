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
---
name: hourly backups have stopped
want: {status: Degraded, reason: ScheduleMissed}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: shop}
  spec: {schedule: "0 0 * * * *"}
  status: {lastCheckTime: "2026-03-01T02:00:00Z"}
---
name: a nightly backup is not due
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: shop}
  spec: {schedule: "0 0 2 * * *"}
  status: {lastCheckTime: "2026-03-01T02:00:00Z"}
---
name: five fields begin with the second too
want: {status: Degraded}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: shop}
  spec: {schedule: "0 0 * * *"}
  status: {lastCheckTime: "2026-03-01T02:00:00Z"}
---
name: suspended for hours
want: {status: Suspended}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: shop}
  spec: {schedule: "0 0 * * * *", suspend: true}
  status: {lastCheckTime: "2026-03-01T02:00:00Z"}
---
name: a hung backup holds the schedule
want: {status: Degraded, message: Backup a-1}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: shop}
  spec: {schedule: "0 0 * * * *"}
  status: {lastCheckTime: "2026-03-01T02:00:00Z"}
context:
  - apiVersion: postgresql.cnpg.io/v1
    kind: Backup
    metadata:
      name: a-1
      namespace: shop
      creationTimestamp: "2026-03-01T02:00:00Z"
      labels: {cnpg.io/scheduled-backup: a}
    status: {phase: running}
---
name: a long backup holds the schedule
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: ScheduledBackup
  metadata: {name: a, namespace: shop}
  spec: {schedule: "0 0 * * * *"}
  status: {lastCheckTime: "2026-03-01T08:00:00Z"}
context:
  - apiVersion: postgresql.cnpg.io/v1
    kind: Backup
    metadata:
      name: a-1
      namespace: shop
      creationTimestamp: "2026-03-01T08:00:00Z"
      labels: {cnpg.io/scheduled-backup: a}
    status: {phase: running}
