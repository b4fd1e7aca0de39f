name: applied
want: {status: Healthy}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  metadata: {name: a, namespace: data}
  status: {applied: true}
---
name: a new spec failed
want: {status: Degraded, message: no such role}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  metadata: {name: a, namespace: data, generation: 2}
  status: {applied: false, observedGeneration: 1, message: no such role}
---
name: a new spec is not seen yet
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  metadata: {name: a, namespace: data, generation: 2}
  status: {applied: true, observedGeneration: 1}
---
name: on a replica cluster
want: {status: Suspended}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Publication
  metadata: {name: a, namespace: data}
  status: {message: waiting for the cluster to become primary}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Database
  metadata: {name: a, namespace: data}
