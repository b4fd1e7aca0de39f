name: done
want: {status: Healthy}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBBackup
  metadata: {name: a, namespace: data}
  status: {state: ready}
---
name: failed since the last success
want: {status: Degraded, terminal: true, gates: true}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBBackup
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-02T02:00:00Z'}
  spec: {clusterName: db}
  status: {state: error}
context:
  - apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDBBackup
    metadata: {name: b, namespace: data, creationTimestamp: '2026-03-01T02:00:00Z'}
    spec: {clusterName: db}
    status: {state: ready}
  - apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDBBackup
    metadata: {name: c, namespace: data, creationTimestamp: '2026-03-03T02:00:00Z'}
    spec: {clusterName: another}
    status: {state: ready}
---
name: failed before a success
want: {status: Degraded, gates: false}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBBackup
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-02T02:00:00Z'}
  spec: {clusterName: db}
  status: {state: error}
context:
  - apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDBBackup
    metadata: {name: b, namespace: data, creationTimestamp: '2026-03-03T02:00:00Z'}
    spec: {clusterName: db}
    status: {state: ready}
---
name: a scheduled run under way
want: {status: Progressing, gates: false}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBBackup
  metadata: {name: a, namespace: data, labels: {percona.com/backup-ancestor: daily}}
  status: {state: running}
---
name: a generated run under way
want: {status: Progressing, gates: false}
object:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGBackup
  metadata: {name: a, namespace: data, generateName: db-backup-}
  status: {state: Running}
---
name: a restore stops the cluster
want: {status: Progressing, gates: true}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterRestore
  metadata: {name: a, namespace: data}
  status: {state: Stopping Cluster}
---
name: a restore failed
want: {status: Degraded, message: no such backup}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterRestore
  metadata: {name: a, namespace: data}
  status: {state: Failed, comments: no such backup}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBBackup
  metadata: {name: a, namespace: data}
---
name: suspended until its cluster is ready
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBClusterBackup
  metadata: {name: a, namespace: app}
  status: {state: Suspended}
