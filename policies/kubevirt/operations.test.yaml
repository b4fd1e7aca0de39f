name: taken
want: {status: Healthy}
object:
  apiVersion: snapshot.kubevirt.io/v1beta1
  kind: VirtualMachineSnapshot
  metadata: {name: a, namespace: default}
  status: {phase: Succeeded}
---
name: failed
want: {status: Degraded, gates: true}
object:
  apiVersion: snapshot.kubevirt.io/v1beta1
  kind: VirtualMachineSnapshot
  metadata: {name: a, namespace: default}
  status: {phase: Failed}
---
name: a failed migration
want: {status: Degraded, gates: false}
object:
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstanceMigration
  metadata: {name: a, namespace: default}
  status: {phase: Failed}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: snapshot.kubevirt.io/v1beta1
  kind: VirtualMachineSnapshot
  metadata: {name: a, namespace: default}
