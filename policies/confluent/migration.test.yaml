name: complete
want: {status: Healthy}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KRaftMigrationJob
  metadata: {name: a, namespace: data}
  status: {phase: COMPLETE}
---
name: migrating
want: {status: Progressing}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KRaftMigrationJob
  metadata: {name: a, namespace: data}
  status: {phase: MIGRATE}
---
name: waiting to be finalized
want: {status: Suspended}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KRaftMigrationJob
  metadata: {name: a, namespace: data}
  status: {phase: DUAL-WRITE}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KRaftMigrationJob
  metadata: {name: a, namespace: data}
