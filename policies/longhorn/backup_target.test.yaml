name: available
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  metadata: {name: a, namespace: default}
  spec: {backupTargetURL: "s3://b@r/"}
  status: {available: true}
---
name: not set up
want: {status: Unchecked}
object:
  apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  metadata: {name: a, namespace: default}
  spec: {backupTargetURL: ""}
  status: {available: false, conditions: [{type: Unavailable, status: "True"}]}
---
name: unreachable
want: {status: Degraded}
object:
  apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  metadata: {name: a, namespace: default}
  spec: {backupTargetURL: "s3://b@r/"}
  status: {available: false, conditions: [{type: Unavailable, status: "True"}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  metadata: {name: a, namespace: default}
  spec: {backupTargetURL: "s3://b@r/"}
---
name: no longer polled
want: {status: Degraded, reason: IntervalMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  metadata: {name: a, namespace: app}
  spec: {backupTargetURL: 's3://a', pollInterval: 5m0s}
  status: {available: true, lastSyncedAt: '2026-02-20T02:00:00Z'}
---
name: just polled
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  metadata: {name: a, namespace: app}
  spec: {backupTargetURL: 's3://a', pollInterval: 5m0s}
  status: {available: true, lastSyncedAt: '2026-03-02T11:55:00Z'}
---
name: polling is off
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  metadata: {name: a, namespace: app}
  spec: {backupTargetURL: 's3://a', pollInterval: 0s}
  status: {available: true, lastSyncedAt: '2026-02-20T02:00:00Z'}
