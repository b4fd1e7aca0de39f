name: available
want: {status: Healthy}
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {name: a, namespace: default}
  status: {phase: Available}
---
name: unavailable
want: {status: Degraded, message: no such bucket}
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {name: a, namespace: default}
  status: {phase: Unavailable, message: no such bucket}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: velero.io/v1
  kind: BackupRepository
  metadata: {name: a, namespace: default}
---
name: never validated
want: {status: Unchecked}
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {name: a, namespace: default}
  spec: {validationFrequency: 0s}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: default}
  spec: {paused: true}
  status: {phase: Enabled}
---
name: bad schedule
want: {status: Degraded, terminal: true, message: invalid schedule}
object:
  apiVersion: velero.io/v1
  kind: Schedule
  metadata: {name: a, namespace: default}
  status: {phase: FailedValidation, validationErrors: [invalid schedule]}
