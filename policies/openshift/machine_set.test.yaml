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
