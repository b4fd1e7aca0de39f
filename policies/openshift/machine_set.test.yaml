name: ready
want: {status: Healthy}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2}
  status: {readyReplicas: 2}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: shop}
---
name: scaled to zero
want: {status: Healthy}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 0}
  status: {replicas: 0}
---
name: scaling up
want: {status: Progressing}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2}
  status: {readyReplicas: 1}
---
name: invalid
want: {status: Degraded, reason: InvalidConfiguration}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: shop}
  status: {errorReason: InvalidConfiguration}
---
name: inactive
want: {status: Suspended}
object:
  apiVersion: machine.openshift.io/v1
  kind: ControlPlaneMachineSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 3, state: Inactive}
  status: {readyReplicas: 3, conditions: [{type: Progressing, status: "True", reason: NeedsUpdateReplicas}]}
---
name: the node of a running machine is down
want: {status: Degraded, rootCauses: [Node/w1]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 1}
  status: {replicas: 1}
context:
  - apiVersion: machine.openshift.io/v1beta1
    kind: Machine
    metadata:
      name: m
      namespace: shop
      ownerReferences:
        - {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: a}
    status: {phase: Running, nodeRef: {name: w1}}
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
