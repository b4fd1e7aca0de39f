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
---
name: a controller is degraded for some minutes of an update
want: {status: Progressing}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operator.openshift.io/v1
  kind: Etcd
  metadata: {name: cluster}
  status: {conditions: [{type: EtcdMembersDegraded, status: "True", lastTransitionTime: "2026-05-01T11:57:00Z"}]}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Available, status: "True"}
        - type: Progressing
          status: "True"
          message: Working towards 4.18.2
          lastTransitionTime: "2026-05-01T11:10:00Z"
---
name: its ClusterOperator is the same problem
want: {status: Degraded, rootCauses: [ClusterOperator/etcd]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operator.openshift.io/v1
  kind: Etcd
  metadata: {name: cluster}
  status: {conditions: [{type: EtcdMembersDegraded, status: "True", lastTransitionTime: "2026-05-01T11:00:00Z"}]}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: etcd}
    status:
      conditions:
        - {type: Available, status: "True"}
        - {type: Degraded, status: "True", lastTransitionTime: "2026-05-01T11:05:00Z"}
---
name: Insights writes no conditions here
want: {status: Unchecked}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operator.openshift.io/v1
  kind: InsightsOperator
  metadata: {name: cluster}
  status: {readyReplicas: 0}
---
name: an early version reports on its ClusterOperator alone
want: {status: Unchecked}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operator.openshift.io/v1
  kind: Network
  metadata: {name: cluster}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: network}
    status: {conditions: [{type: Available, status: "True"}]}
