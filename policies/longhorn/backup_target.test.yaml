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
