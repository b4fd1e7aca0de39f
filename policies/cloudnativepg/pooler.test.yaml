name: active
want: {status: Healthy}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: a, namespace: data}
  status: {phase: active, instances: 1}
---
name: its cluster is not there yet
want: {status: Progressing}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: a, namespace: data}
  status: {phase: inactive}
---
name: failed
want: {status: Degraded, message: no such image}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: a, namespace: data}
  status: {phase: failed, phaseReason: no such image}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: a, namespace: data}
  spec: {pgbouncer: {paused: true}}
  status: {instances: 1}
---
name: no phase, all instances
want: {status: Healthy}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: a, namespace: data}
  spec: {instances: 2}
  status: {instances: 2}
---
name: no phase, an instance short
want: {status: Progressing, reason: Scaling}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: a, namespace: data}
  spec: {instances: 2}
  status: {instances: 1}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: a, namespace: data}
