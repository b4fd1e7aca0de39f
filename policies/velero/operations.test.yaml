name: completed
want: {status: Healthy}
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: a, namespace: default}
  status: {phase: Completed}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: velero.io/v1
  kind: Restore
  metadata: {name: a, namespace: default}
---
name: invalid
want: {status: Degraded, terminal: true, message: no such location}
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: a, namespace: default}
  status: {phase: FailedValidation, validationErrors: [no such location]}
---
name: a volume failed
want: {status: Degraded, message: disk full}
object:
  apiVersion: velero.io/v1
  kind: PodVolumeBackup
  metadata: {name: a, namespace: default}
  status: {phase: Failed, message: disk full}
---
name: a scheduled run under way does not gate
want: {status: Progressing, gates: false}
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: a, namespace: default, labels: {velero.io/schedule-name: daily}}
  status: {phase: InProgress}
---
name: the latest scheduled run gates
want: {status: Degraded, gates: true}
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: a, namespace: default, labels: {velero.io/schedule-name: daily}}
  status: {phase: PartiallyFailed}
---
name: a later run has completed
want: {status: Degraded, gates: false}
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: a, namespace: default, creationTimestamp: "2026-01-01T00:00:00Z", labels: {velero.io/schedule-name: d}}
  status: {phase: Failed}
context:
  - apiVersion: velero.io/v1
    kind: Backup
    metadata:
      name: b
      namespace: default
      creationTimestamp: "2026-01-02T00:00:00Z"
      labels: {velero.io/schedule-name: d}
    status: {phase: Completed}
---
name: the later run is found among earlier ones, whatever their names
want: {status: Degraded, gates: false}
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: c, namespace: default, creationTimestamp: "2026-01-02T00:00:00Z", labels: {velero.io/schedule-name: d}}
  status: {phase: Failed}
context:
  - apiVersion: velero.io/v1
    kind: Backup
    metadata: {name: a, namespace: default, creationTimestamp: "2026-01-01T00:00:00Z", labels: {velero.io/schedule-name: d}}
    status: {phase: Completed}
  - apiVersion: velero.io/v1
    kind: Backup
    metadata: {name: b, namespace: default, creationTimestamp: "2026-01-03T00:00:00Z", labels: {velero.io/schedule-name: d}}
    status: {phase: Completed}
---
name: it counts its errors
want: {status: Degraded, message: 'errors: 3; `velero backup logs a`', terminal: true}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: a, namespace: app}
  status: {phase: PartiallyFailed, errors: 3, completionTimestamp: '2026-03-02T02:00:00Z'}
