name: no status
want: {status: Progressing}
object: {apiVersion: core.gardener.cloud/v1beta1, kind: Project, metadata: {name: a}}
---
name: a ready Project
want: {status: Healthy}
object: {apiVersion: core.gardener.cloud/v1beta1, kind: Project, metadata: {name: a}, status: {phase: Ready}}
---
name: a failed Bastion
want: {status: Degraded}
object:
  apiVersion: operations.gardener.cloud/v1alpha1
  kind: Bastion
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: BastionReady, status: "False", reason: FailedReconciling}]}
---
name: a failed copy
want: {status: Degraded, terminal: true}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: EtcdCopyBackupsTask
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Failed, status: "True"}]}
---
name: a rejected task
want: {status: Degraded, terminal: true}
object:
  apiVersion: druid.gardener.cloud/v1alpha1
  kind: EtcdOpsTask
  metadata: {name: a, namespace: default}
  status: {state: Rejected}
