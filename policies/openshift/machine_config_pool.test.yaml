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
