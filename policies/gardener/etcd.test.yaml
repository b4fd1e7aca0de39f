name: no status
want: {status: Progressing}
object: {apiVersion: druid.gardener.cloud/v1alpha1, kind: Etcd, metadata: {name: a, namespace: default}}
---
name: quorate
want: {status: Healthy}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: Etcd
  metadata: {name: a, namespace: default}
  status:
    ready: true
    conditions: [{type: Ready, status: "True", reason: Quorate}, {type: ClusterIDMismatch, status: "False"}]
---
name: quorum lost
want: {status: Degraded, reason: QuorumLost}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: Etcd
  metadata: {name: a, namespace: default}
  status: {ready: false, conditions: [{type: Ready, status: "False", reason: QuorumLost}]}
---
name: first start
want: {status: Progressing}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: Etcd
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Create, state: Processing}
    conditions: [{type: Ready, status: "False", reason: QuorumLost}]
---
name: split brain
want: {status: Degraded}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: Etcd
  metadata: {name: a, namespace: default}
  status:
    ready: true
    conditions: [{type: Ready, status: "True", reason: Quorate}, {type: ClusterIDMismatch, status: "True"}]
---
name: hibernated
want: {status: Suspended}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: Etcd
  metadata: {name: a, namespace: default}
  spec: {replicas: 0}
  status: {ready: false, conditions: [{type: BackupReady, status: "False", reason: NotChecked}]}
---
name: rolling
want: {status: Progressing}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: Etcd
  metadata: {name: a, namespace: default}
  status:
    ready: true
    conditions:
      - {type: Ready, status: "True", reason: Quorate}
      - {type: AllMembersReady, status: "False"}
      - {type: AllMembersUpdated, status: "False"}
---
name: the backup is unknown
want: {status: Unknown}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: Etcd
  metadata: {name: a, namespace: default}
  status:
    ready: true
    conditions: [{type: Ready, status: "True", reason: Quorate}, {type: BackupReady, status: Unknown}]
---
name: a requeue is no error
want: {status: Progressing}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: Etcd
  metadata: {name: a, namespace: default}
  status:
    ready: true
    lastOperation: {type: Reconcile, state: Requeue}
    lastErrors: [{code: ERR_REQUEUE_AFTER, description: waiting}]
    conditions: [{type: Ready, status: "True", reason: Quorate}]
---
name: "Gardener fails an Etcd whose BackupReady is not True, even with Ready True"
want: {status: Degraded}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: Etcd
  metadata: {name: etcd-main, namespace: shoot--dev--web, generation: 1}
  spec: {replicas: 3}
  status:
    observedGeneration: 1
    ready: true
    replicas: 3
    readyReplicas: 3
    lastOperation: {type: Reconcile, state: Succeeded, description: Done.}
    conditions:
      - {type: Ready, status: "True", reason: Quorate, message: Quorum holds.}
      - {type: AllMembersReady, status: "True", reason: AllMembersReady, message: "3 of 3 ready."}
      - {type: BackupReady, status: "False", reason: BackupFailed, message: Snapshot leases are not being renewed.}
      - {type: ClusterIDMismatch, status: "False", reason: NoClusterIDMismatchDetected, message: One cluster ID.}
