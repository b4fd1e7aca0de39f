name: its backups have stopped
want: {status: Degraded, reason: ScheduleMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  metadata: {name: a, namespace: app, generation: 1}
  spec: {backup: {tasks: [{name: daily, schedule: 0 2 * * *, enabled: true}]}}
  status: {state: ready, observedGeneration: 1}
context:
  - apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDBBackup
    metadata:
      name: b
      namespace: app
      creationTimestamp: '2026-02-20T02:00:00Z'
      labels: {percona.com/cluster: a, percona.com/backup-ancestor: daily}
---
name: XtraDB Cluster's have stopped
want: {status: Degraded, reason: ScheduleMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {name: a, namespace: app, generation: 1}
  spec: {backup: {schedule: [{name: daily, schedule: 0 2 * * *}]}}
  status: {state: ready, observedGeneration: 1}
context:
  - apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBClusterBackup
    metadata:
      name: b
      namespace: app
      creationTimestamp: '2026-02-20T02:00:00Z'
      labels: {percona.com/cluster: a, percona.com/backup-ancestor: 3f2a1-daily}
---
name: it was backed up last night
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  metadata: {name: a, namespace: app, generation: 1}
  spec: {backup: {tasks: [{name: daily, schedule: 0 2 * * *, enabled: true}]}}
  status: {state: ready, observedGeneration: 1}
context:
  - apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDBBackup
    metadata:
      name: b
      namespace: app
      creationTimestamp: '2026-03-02T02:00:00Z'
      labels: {percona.com/cluster: a, percona.com/backup-ancestor: daily}
---
name: the task is off
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  metadata: {name: a, namespace: app, generation: 1}
  spec: {backup: {tasks: [{name: daily, schedule: 0 2 * * *, enabled: false}]}}
  status: {state: ready, observedGeneration: 1}
context:
  - apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDBBackup
    metadata:
      name: b
      namespace: app
      creationTimestamp: '2026-02-20T02:00:00Z'
      labels: {percona.com/cluster: a, percona.com/backup-ancestor: daily}
---
name: the task may just have been switched on
want: {status: Healthy, notes: [ScheduleMissed]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  metadata: {name: a, namespace: app, generation: 4}
  spec: {backup: {tasks: [{name: daily, schedule: 0 2 * * *, enabled: true}]}}
  status: {state: ready, observedGeneration: 4}
context:
  - apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDBBackup
    metadata:
      name: b
      namespace: app
      creationTimestamp: '2026-02-20T02:00:00Z'
      labels: {percona.com/cluster: a, percona.com/backup-ancestor: daily}
---
name: the dump has no backups
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  metadata: {name: a, namespace: app, generation: 1}
  spec: {backup: {tasks: [{name: daily, schedule: 0 2 * * *, enabled: true}]}}
  status: {state: ready, observedGeneration: 1}
