name: completed
want: {status: Healthy}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {name: a, namespace: data}
  status: {phase: completed}
---
name: failed since the last success
want: {status: Degraded, terminal: true, gates: true}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-02T02:00:00Z'}
  spec: {cluster: {name: db}}
  status: {phase: failed}
context:
  - apiVersion: postgresql.cnpg.io/v1
    kind: Backup
    metadata: {name: b, namespace: data, creationTimestamp: '2026-03-01T02:00:00Z'}
    spec: {cluster: {name: db}}
    status: {phase: completed}
  - apiVersion: postgresql.cnpg.io/v1
    kind: Backup
    metadata: {name: c, namespace: data, creationTimestamp: '2026-03-03T02:00:00Z'}
    spec: {cluster: {name: another}}
    status: {phase: completed}
---
name: failed before a success
want: {status: Degraded, gates: false}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-02T02:00:00Z'}
  spec: {cluster: {name: db}}
  status: {phase: failed}
context:
  - apiVersion: postgresql.cnpg.io/v1
    kind: Backup
    metadata: {name: b, namespace: data, creationTimestamp: '2026-03-03T02:00:00Z'}
    spec: {cluster: {name: db}}
    status: {phase: completed}
---
name: a scheduled run under way
want: {status: Progressing, gates: false}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {name: a, namespace: data, labels: {cnpg.io/scheduled-backup: nightly}}
  status: {phase: running}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Backup
  metadata: {name: a, namespace: data}
