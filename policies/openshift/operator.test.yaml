name: available
want: {status: Healthy}
object:
  apiVersion: operator.openshift.io/v1
  kind: KubeAPIServer
  metadata: {name: a}
  status:
    conditions: [{type: StaticPodsAvailable, status: "True"}, {type: NodeInstallerDegraded, status: "False"}]
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operator.openshift.io/v1
  kind: KubeAPIServer
  metadata: {name: a}
---
name: only Degraded conditions
want: {status: Healthy}
object:
  apiVersion: operator.openshift.io/v1
  kind: Config
  metadata: {name: a}
  status: {conditions: [{type: ResourceSyncDegraded, status: "False"}]}
---
name: one controller fails
want: {status: Degraded}
object:
  apiVersion: operator.openshift.io/v1
  kind: KubeAPIServer
  metadata: {name: a}
  status:
    conditions:
      - {type: StaticPodsAvailable, status: "True"}
      - {type: NodeInstallerDegraded, status: "True", reason: InstallerPodFailed}
---
name: rolling out
want: {status: Progressing}
object:
  apiVersion: operator.openshift.io/v1
  kind: KubeAPIServer
  metadata: {name: a}
  status:
    conditions: [{type: StaticPodsAvailable, status: "False"}, {type: NodeInstallerProgressing, status: "True"}]
---
name: unavailable and at rest
want: {status: Degraded}
object:
  apiVersion: operator.openshift.io/v1
  kind: KubeAPIServer
  metadata: {name: a}
  status: {conditions: [{type: StaticPodsAvailable, status: "False"}]}
---
name: removed
want: {status: Suspended}
object:
  apiVersion: operator.openshift.io/v1
  kind: Console
  metadata: {name: a}
  spec: {managementState: Removed}
  status: {conditions: [{type: DeploymentAvailable, status: "False"}]}
---
name: an operator that writes no conditions
want: {status: Unchecked}
object:
  apiVersion: operator.openshift.io/v1
  kind: CloudCredential
  metadata: {name: a}
  status: {readyReplicas: 0}
