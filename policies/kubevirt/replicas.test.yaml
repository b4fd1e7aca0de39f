name: ready
want: {status: Healthy}
object:
  apiVersion: pool.kubevirt.io/v1alpha1
  kind: VirtualMachinePool
  metadata: {name: a, namespace: default}
  spec: {replicas: 2}
  status: {readyReplicas: 2}
---
name: scaling
want: {status: Progressing, message: 1 of 2}
object:
  apiVersion: pool.kubevirt.io/v1alpha1
  kind: VirtualMachinePool
  metadata: {name: a, namespace: default}
  spec: {replicas: 2}
  status: {readyReplicas: 1}
---
name: cannot create
want: {status: Degraded}
object:
  apiVersion: pool.kubevirt.io/v1alpha1
  kind: VirtualMachinePool
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: ReplicaFailure, status: "True"}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: pool.kubevirt.io/v1alpha1
  kind: VirtualMachinePool
  metadata: {name: a, namespace: default}
