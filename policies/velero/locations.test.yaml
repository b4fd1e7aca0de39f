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
---
name: its credentials do not exist
want:
  status: Degraded
  missing: [Secret/s3]
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {name: a, namespace: shop}
  spec:
    credential: {name: s3, key: cloud}
  status: {phase: Unavailable, message: 'BackupStorageLocation "a" is unavailable: unable to get credentials: unable
      to get key for secret: Secret "s3" not found'}
---
name: a message left from before proves nothing
want:
  status: Healthy
  missing: []
object:
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {name: a, namespace: shop}
  spec:
    credential: {name: s3, key: cloud}
  status: {phase: Available, message: 'BackupStorageLocation "a" is unavailable: unable to get credentials: unable
      to get key for secret: Secret "s3" not found'}
