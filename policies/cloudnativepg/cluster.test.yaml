name: healthy, though the last backup failed
want: {status: Healthy, note: bucket is full}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  spec: {instances: 2}
  status:
    phase: Cluster in healthy state
    readyInstances: 2
    conditions:
      - {type: Ready, status: 'True'}
      - {type: LastBackupSucceeded, status: 'False', reason: LastBackupFailed, message: bucket is full}
---
name: adding a replica
want: {status: Progressing, reason: CreatingANewReplica}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  status: {phase: Creating a new replica, conditions: [{type: Ready, status: 'False', reason: ClusterIsNotReady}]}
---
name: a planned switchover
want: {status: Progressing}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  status: {phase: Switchover in progress}
---
name: the primary was lost
want: {status: Degraded, reason: FailingOver}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  status: {phase: Failing over}
---
name: unrecoverable, which also covers pods that may come back
want: {status: Degraded, terminal: false}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  status: {phase: Cluster is unrecoverable and needs manual intervention}
---
name: a supervised update waits for a person
want: {status: Suspended}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  status: {phase: Waiting for user action}
---
name: a healthy phase with an instance short
want: {status: Progressing, reason: InstancesNotReady}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  spec: {instances: 3}
  status: {phase: Cluster in healthy state, readyInstances: 2}
---
name: WAL is not archived
want: {status: Degraded, reason: ContinuousArchivingFailing}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  status:
    phase: Cluster in healthy state
    conditions:
      - {type: Ready, status: 'True'}
      - {type: ContinuousArchiving, status: 'False', reason: ContinuousArchivingFailing}
---
name: instances of different systems
want: {status: Degraded, reason: Mismatch}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  status:
    phase: Cluster in healthy state
    conditions: [{type: ConsistentSystemID, status: 'False', reason: Mismatch}]
---
name: hibernated under a healthy phase
want: {status: Suspended, reason: Hibernated}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata:
    name: staging-db
    namespace: data
    uid: fcdeac7e-107a-48f7-bda4-5f50aaa347c8
    resourceVersion: '4079691'
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 1
    annotations: {cnpg.io/hibernation: 'on'}
  spec: {instances: 2, storage: {size: 10Gi}}
  status:
    instances: 2
    phase: Cluster in healthy state
    currentPrimary: staging-db-1
    targetPrimary: staging-db-1
    conditions:
      - {type: Ready, status: 'True', reason: ClusterIsReady, lastTransitionTime: '2026-09-14T09:31:10Z'}
      - type: ContinuousArchiving
        status: 'True'
        reason: ContinuousArchivingSuccess
        lastTransitionTime: '2026-09-14T09:30:40Z'
      - {type: cnpg.io/hibernation, status: 'True', reason: Hibernated, lastTransitionTime: '2026-09-14T09:31:55Z'}
---
name: going into hibernation
want: {status: Progressing, reason: DeletingPods}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data, annotations: {cnpg.io/hibernation: 'on'}}
  status:
    phase: Cluster in healthy state
    conditions: [{type: cnpg.io/hibernation, status: 'False', reason: DeletingPods}]
---
name: too broken to hibernate
want: {status: Degraded}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data, annotations: {cnpg.io/hibernation: 'on'}}
  status: {phase: Failing over, conditions: [{type: cnpg.io/hibernation, status: 'False', reason: WaitingForHealthy}]}
---
name: waking
want: {status: Progressing, reason: Waking}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data}
  status:
    phase: Cluster in healthy state
    conditions: [{type: cnpg.io/hibernation, status: 'True', reason: Hibernated}]
---
name: fenced
want: {status: Suspended, reason: Fenced}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data, annotations: {cnpg.io/fencedInstances: '["*"]'}}
  spec: {instances: 1}
  status: {phase: Cluster in healthy state}
---
name: not reconciled on purpose
want: {status: Suspended, reason: ReconciliationDisabled}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: data, annotations: {cnpg.io/reconciliationLoop: disabled}}
  status: {phase: Cluster in healthy state}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata:
    name: catalog-db
    namespace: data
    uid: 2e3d79e5-39bd-4c0c-87f1-327536be4a29
    resourceVersion: '7964904'
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 1
  spec: {instances: 2, storage: {size: 10Gi}}
---
name: a healthy phase with every instance down
want: {status: Degraded, reason: NoInstanceReady, impact: down}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: shop}
  spec: {instances: 2}
  status: {phase: Cluster in healthy state, instances: 2}
---
name: a full disk
want: {status: Degraded}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: shop}
  status: {phase: Not enough disk space}
---
name: its instances did not answer a moment ago
want: {status: Progressing}
now: "2026-03-01T12:01:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: shop}
  status:
    phase: "Instance Status Extraction Error: HTTP communication issue"
    conditions:
      - {type: Ready, status: "False", lastTransitionTime: "2026-03-01T12:00:00Z"}
---
name: its instances have not answered for long
want: {status: Degraded}
now: "2026-03-01T12:30:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: shop}
  status:
    phase: "Instance Status Extraction Error: HTTP communication issue"
    conditions:
      - {type: Ready, status: "False", lastTransitionTime: "2026-03-01T12:00:00Z"}
---
name: the status is for the previous image
want: {status: Progressing, reason: StaleStatus}
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: shop}
  spec: {imageName: "postgresql:17.5"}
  status: {phase: Cluster in healthy state, image: "postgresql:17.4"}
---
name: PostgreSQL refuses a role
want: {status: Degraded, reason: RoleNotApplied, message: owns database}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: shop}
  spec: {instances: 1}
  status:
    phase: Cluster in healthy state
    readyInstances: 1
    managedRolesStatus: {cannotReconcile: {app: [it owns database app]}}
    conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-01T08:00:00Z"}]
---
name: a role of a new cluster waits for another
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: a, namespace: shop}
  spec: {instances: 1}
  status:
    phase: Cluster in healthy state
    readyInstances: 1
    managedRolesStatus: {cannotReconcile: {app: [role readers does not exist]}}
    conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-01T11:58:00Z"}]
