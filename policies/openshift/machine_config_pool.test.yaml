name: updated
want: {status: Healthy}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: a}
  status:
    machineCount: 3
    updatedMachineCount: 3
    conditions: [{type: Updated, status: "True"}, {type: Updating, status: "False"}]
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: a}
---
name: updating
want: {status: Progressing, message: 1 of 3}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: a}
  status:
    machineCount: 3
    updatedMachineCount: 1
    conditions: [{type: Updated, status: "False"}, {type: Updating, status: "True"}]
---
name: paused
want: {status: Suspended}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: a}
  spec: {paused: true}
  status: {conditions: [{type: Updated, status: "False"}]}
---
name: paused and degraded
want: {status: Degraded}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: a}
  spec: {paused: true}
  status:
    conditions:
      - {type: Updated, status: "False"}
      - {type: NodeDegraded, status: "True", message: worker-1 cannot drain}
---
name: a node of its own is degraded
want: {status: Degraded, rootCauses: [Node/m1]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: machineconfiguration.openshift.io/v1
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
  - apiVersion: v1
    kind: Node
    metadata:
      name: w1
      labels: {node-role.kubernetes.io/worker: ""}
      annotations:
        machineconfiguration.openshift.io/state: Degraded
        machineconfiguration.openshift.io/currentConfig: rendered-worker-aa
        machineconfiguration.openshift.io/desiredConfig: rendered-worker-aa
    status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-05-01T02:00:00Z"}]}
---
name: a cordoned node holds up the update
want: {status: Progressing, rootCauses: [Node/m1]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: master}
  status:
    conditions:
      - {type: Updated, status: "False"}
      - {type: Updating, status: "True"}
    machineCount: 3
    updatedMachineCount: 1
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
name: no node is to blame for a configuration that cannot be rendered
want: {status: Degraded, rootCauses: []}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: master}
  status: {conditions: [{type: Updated, status: "True"}, {type: RenderDegraded, status: "True"}]}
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
