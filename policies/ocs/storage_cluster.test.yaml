name: available
want: {status: Healthy}
object:
  apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  metadata: {name: a, namespace: default}
  status: {phase: Ready, conditions: [{type: Available, status: "True"}]}
---
name: installing
want: {status: Progressing}
object:
  apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True"}]}
---
name: degraded
want: {status: Degraded}
object:
  apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]}
---
name: a second cluster is ignored
want: {status: Degraded, reason: Ignored}
object:
  apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  metadata: {name: a, namespace: default}
  status: {phase: Ignored}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  metadata: {name: a, namespace: default}
---
name: ReconcileComplete has the error
want: {status: Degraded, reason: ReconcileFailed, message: not enough nodes}
object:
  apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  metadata: {name: a, namespace: shop}
  status:
    phase: Error
    conditions:
      - {type: Available, status: 'True'}
      - {type: ReconcileComplete, status: 'False', reason: ReconcileFailed, message: 'Error while reconciling: not
          enough nodes found'}
---
name: an error that the operator calls a wait
want: {status: Progressing}
object:
  apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  metadata: {name: a, namespace: shop}
  status:
    phase: Progressing
    conditions:
      - {type: Available, status: 'True'}
      - {type: ReconcileComplete, status: 'False', reason: ReconcileFailed, message: 'Error while reconciling: not
          enough nodes found'}
