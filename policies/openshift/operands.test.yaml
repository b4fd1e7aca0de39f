name: the pool that it names leads to the node
want: {status: Degraded, rootCauses: [Node/m1]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: machine-config}
  status:
    conditions:
      - {type: Available, status: "True"}
      - type: Degraded
        status: "True"
        reason: RequiredPoolsFailed
        message: MachineConfigPool master is not ready
        lastTransitionTime: "2026-05-01T11:10:00Z"
context:
  - apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: master}
    status:
      conditions:
        - {type: Updated, status: "False"}
        - type: NodeDegraded
          status: "True"
          message: "Node m1 is reporting: no"
          lastTransitionTime: "2026-05-01T11:00:00Z"
        - {type: Degraded, status: "True", lastTransitionTime: "2026-05-01T11:00:00Z"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: m1
      labels: {node-role.kubernetes.io/master: ""}
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/currentConfig: rendered-master-aa
        machineconfiguration.openshift.io/desiredConfig: rendered-master-bb
        machineconfiguration.openshift.io/reason: cannot pull the image
    spec: {unschedulable: true}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-05-01T02:00:00Z"}]}
---
name: a pod is missing while a control plane node is out
want: {status: Degraded, rootCauses: [Node/m1]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: authentication}
  status:
    conditions:
      - {type: Available, status: "True"}
      - type: Degraded
        status: "True"
        reason: OAuthServerDeployment_UnavailablePod
        lastTransitionTime: "2026-05-01T11:10:00Z"
context:
  - apiVersion: v1
    kind: Node
    metadata:
      name: m1
      labels: {node-role.kubernetes.io/master: ""}
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/currentConfig: rendered-master-aa
        machineconfiguration.openshift.io/desiredConfig: rendered-master-bb
        machineconfiguration.openshift.io/reason: cannot pull the image
    spec: {unschedulable: true}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-05-01T02:00:00Z"}]}
---
name: or is cordoned
want: {status: Degraded, rootCauses: [Node/m1]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: authentication}
  status:
    conditions:
      - {type: Available, status: "True"}
      - type: Degraded
        status: "True"
        reason: OAuthServerDeployment_UnavailablePod
        lastTransitionTime: "2026-05-01T11:10:00Z"
context:
  - apiVersion: v1
    kind: Node
    metadata:
      name: m1
      labels: {node-role.kubernetes.io/master: ""}
      annotations:
        machineconfiguration.openshift.io/state: Done
        machineconfiguration.openshift.io/currentConfig: rendered-master-aa
        machineconfiguration.openshift.io/desiredConfig: rendered-master-aa
    spec: {unschedulable: true}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-05-01T02:00:00Z"}]}
---
name: a pod that crashes is not the fault of that node
want: {status: Degraded, rootCauses: []}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: authentication}
  status:
    conditions:
      - {type: Available, status: "True"}
      - type: Degraded
        status: "True"
        reason: OAuthServerDeployment_UnavailablePod
        message: container is crashlooping
        lastTransitionTime: "2026-05-01T11:10:00Z"
context:
  - apiVersion: v1
    kind: Node
    metadata:
      name: m1
      labels: {node-role.kubernetes.io/master: ""}
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/currentConfig: rendered-master-aa
        machineconfiguration.openshift.io/desiredConfig: rendered-master-bb
        machineconfiguration.openshift.io/reason: cannot pull the image
    spec: {unschedulable: true}
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-05-01T02:00:00Z"}]}
---
name: the node that it names, and not one with a longer name
want: {status: Degraded, rootCauses: [Node/m1]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: etcd}
  status:
    conditions:
      - {type: Available, status: "True"}
      - type: Degraded
        status: "True"
        reason: NodeController_MasterNodesReady
        message: node m1 not ready
        lastTransitionTime: "2026-05-01T11:00:00Z"
context:
  - apiVersion: v1
    kind: Node
    metadata:
      name: m1
      labels: {node-role.kubernetes.io/master: ""}
      annotations:
        machineconfiguration.openshift.io/state: Done
        machineconfiguration.openshift.io/currentConfig: rendered-master-aa
        machineconfiguration.openshift.io/desiredConfig: rendered-master-aa
    status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-05-01T02:00:00Z"}]}
  - apiVersion: v1
    kind: Node
    metadata:
      name: m10
      labels: {node-role.kubernetes.io/master: ""}
      annotations:
        machineconfiguration.openshift.io/state: Done
        machineconfiguration.openshift.io/currentConfig: rendered-master-aa
        machineconfiguration.openshift.io/desiredConfig: rendered-master-aa
    status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-05-01T02:00:00Z"}]}
---
name: without that node, the first operator that names it
want: {status: Degraded, rootCauses: [ClusterOperator/etcd]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: kube-scheduler}
  status:
    conditions:
      - {type: Available, status: "True"}
      - type: Degraded
        status: "True"
        reason: NodeController_MasterNodesReady
        message: node m1 not ready
        lastTransitionTime: "2026-05-01T11:00:00Z"
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: etcd}
    status:
      conditions:
        - {type: Available, status: "True"}
        - type: Degraded
          status: "True"
          reason: NodeController_MasterNodesReady
          message: node m1 not ready
          lastTransitionTime: "2026-05-01T11:00:00Z"
---
name: a DaemonSet that awaits a dead node
want: {status: Progressing, rootCauses: [Node/w1]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: network}
  status:
    conditions:
      - {type: Available, status: "True"}
      - type: Progressing
        status: "True"
        reason: Deploying
        message: DaemonSet x is not available (awaiting 1 nodes)
        lastTransitionTime: "2026-05-01T11:10:00Z"
context:
  - apiVersion: v1
    kind: Node
    metadata:
      name: w1
      labels: {node-role.kubernetes.io/worker: ""}
      annotations:
        machineconfiguration.openshift.io/state: Done
        machineconfiguration.openshift.io/currentConfig: rendered-worker-aa
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-aa
    status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-05-01T02:00:00Z"}]}
---
name: its own workload
want: {status: Degraded, rootCauses: [Deployment/web]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: console}
  status:
    conditions:
      - type: Available
        status: "False"
        reason: Deployment_InsufficientReplicas
        lastTransitionTime: "2026-05-01T11:10:00Z"
    relatedObjects:
      - {resource: namespaces, name: openshift-console}
context:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: openshift-console}
    status:
      conditions:
        - type: ReplicaFailure
          status: "True"
          reason: FailedCreate
          lastTransitionTime: "2026-05-01T11:30:00Z"
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    status:
      conditions:
        - type: ReplicaFailure
          status: "True"
          reason: FailedCreate
          lastTransitionTime: "2026-05-01T11:30:00Z"
---
name: but not while it complains of something else
want: {status: Degraded, rootCauses: []}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: console}
  status:
    conditions:
      - {type: Available, status: "True"}
      - type: Degraded
        status: "True"
        reason: CustomLogo_Invalid
        lastTransitionTime: "2026-05-01T11:10:00Z"
    relatedObjects:
      - {resource: namespaces, name: openshift-console}
context:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: openshift-console}
    status:
      conditions:
        - type: ReplicaFailure
          status: "True"
          reason: FailedCreate
          lastTransitionTime: "2026-05-01T11:30:00Z"
---
name: a route that fails while ingress is down
want: {status: Degraded, rootCauses: [ClusterOperator/ingress]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: console}
  status:
    conditions:
      - type: Available
        status: "False"
        reason: RouteHealth_FailedGet
        lastTransitionTime: "2026-05-01T11:10:00Z"
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: ingress}
    status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-05-01T11:10:00Z"}]}
