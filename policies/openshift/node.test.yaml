name: the daemon cannot update it
want:
  status: Degraded
  reason: MachineConfigDegraded
  message: cannot pull the image
  since: "2026-05-01T11:00:00Z"
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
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
---
name: it is up to date
want: {status: Healthy}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: m1
    labels: {node-role.kubernetes.io/master: ""}
    annotations:
      machineconfiguration.openshift.io/state: Done
      machineconfiguration.openshift.io/currentConfig: rendered-master-aa
      machineconfiguration.openshift.io/desiredConfig: rendered-master-aa
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-05-01T02:00:00Z"}]}
---
name: it is being drained
want: {status: Progressing, reason: MachineConfigUpdating}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: m1
    labels: {node-role.kubernetes.io/master: ""}
    annotations:
      machineconfiguration.openshift.io/state: Working
      machineconfiguration.openshift.io/currentConfig: rendered-master-aa
      machineconfiguration.openshift.io/desiredConfig: rendered-master-bb
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-05-01T02:00:00Z"}]}
---
name: it restarts for the update
want: {status: Progressing}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: m1
    labels: {node-role.kubernetes.io/master: ""}
    annotations:
      machineconfiguration.openshift.io/state: Working
      machineconfiguration.openshift.io/currentConfig: rendered-master-aa
      machineconfiguration.openshift.io/desiredConfig: rendered-master-bb
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-05-01T11:56:00Z"}]}
---
name: it has not come back
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: m1
    labels: {node-role.kubernetes.io/master: ""}
    annotations:
      machineconfiguration.openshift.io/state: Working
      machineconfiguration.openshift.io/currentConfig: rendered-master-aa
      machineconfiguration.openshift.io/desiredConfig: rendered-master-bb
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-05-01T11:35:00Z"}]}
---
name: it went down with no update in hand
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: m1
    labels: {node-role.kubernetes.io/master: ""}
    annotations:
      machineconfiguration.openshift.io/state: Done
      machineconfiguration.openshift.io/currentConfig: rendered-master-aa
      machineconfiguration.openshift.io/desiredConfig: rendered-master-aa
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: "2026-05-01T11:56:00Z"}]}
