name: it ran last night
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {phase: Enabled, lastBackup: '2026-03-02T02:00:00Z'}
---
name: Enabled, with no backup for ten days
want: {status: Degraded, reason: ScheduleMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {phase: Enabled, lastBackup: '2026-02-20T02:00:00Z'}
---
name: paused for ten days
want: {status: Suspended}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *, paused: true}
  status: {phase: Enabled, lastBackup: '2026-02-20T02:00:00Z'}
---
name: resumed, and told to skip the run that was due
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {phase: Enabled, lastBackup: '2026-02-20T02:00:00Z', lastSkipped: '2026-03-02T11:55:00Z'}
---
name: a backup that hangs holds the schedule back
want: {status: Degraded, reason: ScheduleMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {phase: Enabled, lastBackup: '2026-02-20T02:00:00Z'}
context:
  - apiVersion: velero.io/v1
    kind: Backup
    metadata:
      name: b
      namespace: app
      creationTimestamp: '2026-02-20T02:00:00Z'
      labels: {velero.io/schedule-name: a}
    status: {phase: InProgress}
---
name: a long backup skips some hourly ones
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: app}
  spec: {schedule: '@hourly'}
  status: {phase: Enabled, lastBackup: '2026-03-02T08:00:00Z'}
context:
  - apiVersion: velero.io/v1
    kind: Backup
    metadata:
      name: b
      namespace: app
      creationTimestamp: '2026-03-02T08:00:00Z'
      labels: {velero.io/schedule-name: a}
    status: {phase: InProgress}
---
name: its last backup failed
want: {status: Degraded, reason: LastBackupFailed, rootCauses: [Backup/c]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {phase: Enabled, lastBackup: '2026-03-02T02:00:00Z'}
context:
  - apiVersion: velero.io/v1
    kind: Backup
    metadata:
      name: b
      namespace: app
      creationTimestamp: '2026-02-20T02:00:00Z'
      labels: {velero.io/schedule-name: a}
    status: {phase: Completed}
  - apiVersion: velero.io/v1
    kind: Backup
    metadata:
      name: c
      namespace: app
      creationTimestamp: '2026-03-02T02:00:00Z'
      labels: {velero.io/schedule-name: a}
    status: {phase: PartiallyFailed}
---
name: an earlier backup failed
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: app}
  spec: {schedule: 0 2 * * *}
  status: {phase: Enabled, lastBackup: '2026-03-02T02:00:00Z'}
context:
  - apiVersion: velero.io/v1
    kind: Backup
    metadata:
      name: b
      namespace: app
      creationTimestamp: '2026-02-20T02:00:00Z'
      labels: {velero.io/schedule-name: a}
    status: {phase: Failed}
  - apiVersion: velero.io/v1
    kind: Backup
    metadata:
      name: c
      namespace: app
      creationTimestamp: '2026-03-02T02:00:00Z'
      labels: {velero.io/schedule-name: a}
    status: {phase: Completed}
---
name: a location was just validated
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {name: a, namespace: app}
  status: {phase: Available, lastValidationTime: '2026-03-02T11:55:00Z'}
---
name: a location is no longer validated
want: {status: Degraded, reason: IntervalMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {name: a, namespace: app}
  status: {phase: Available, lastValidationTime: '2026-02-20T02:00:00Z'}
---
name: its validation is switched off
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {name: a, namespace: app}
  status: {phase: Available, lastValidationTime: '2026-02-20T02:00:00Z'}
  spec: {validationFrequency: 0s}
---
name: a repository waits its turn for maintenance
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: BackupRepository
  metadata: {name: a, namespace: app}
  spec: {maintenanceFrequency: 1h0m0s, backupStorageLocation: a}
  status: {phase: Ready, lastMaintenanceTime: '2026-03-02T02:00:00Z'}
---
name: a repository is no longer maintained
want: {status: Degraded, reason: IntervalMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: BackupRepository
  metadata: {name: a, namespace: app}
  spec: {maintenanceFrequency: 1h0m0s, backupStorageLocation: a}
  status: {phase: Ready, lastMaintenanceTime: '2026-02-20T02:00:00Z'}
---
name: a read-only one never is
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: BackupRepository
  metadata: {name: a, namespace: app}
  spec: {maintenanceFrequency: 1h0m0s, backupStorageLocation: a}
  status: {phase: Ready, lastMaintenanceTime: '2026-02-20T02:00:00Z'}
context:
  - apiVersion: velero.io/v1
    kind: BackupStorageLocation
    metadata: {name: a, namespace: app}
    status: {phase: Available, lastValidationTime: '2026-03-02T11:55:00Z'}
    spec: {accessMode: ReadOnly}
---
name: maintenance keeps failing
want: {status: Degraded, message: out of memory}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: BackupRepository
  metadata: {name: a, namespace: app}
  spec: {maintenanceFrequency: 1h0m0s, backupStorageLocation: a}
  status:
    phase: Ready
    lastMaintenanceTime: '2026-02-20T02:00:00Z'
    recentMaintenance: [{result: Failed, message: out of memory}]
