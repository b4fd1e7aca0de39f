name: deployed
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta2
  kind: EngineImage
  metadata: {name: a, namespace: default}
  status: {state: deployed}
---
name: failed
want: {status: Degraded, message: access denied}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Backup
  metadata: {name: a, namespace: default}
  status: {state: Error, error: access denied}
---
name: a recurring backup under way
want: {status: Progressing, gates: false}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Backup
  metadata: {name: a, namespace: default}
  spec: {labels: {RecurringJob: daily}}
  status: {state: InProgress}
---
name: downloading
want: {status: Progressing}
object:
  apiVersion: longhorn.io/v1beta2
  kind: BackingImageDataSource
  metadata: {name: a, namespace: default}
  status: {currentState: in-progress}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: longhorn.io/v1beta2
  kind: SystemBackup
  metadata: {name: a, namespace: default}
---
name: deployed, in the old API
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta1
  kind: EngineImage
  metadata: {name: a, namespace: default}
  status: {state: deployed, conditions: {ready: {status: "True"}}}
